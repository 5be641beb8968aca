package pct.executor.run;

import java.util.List;
import pct.executor.agent.Reply;
import pct.executor.terminal.Ending;

/** One turn of the agent, with the plain lines of its output. */
record AgentRun(String agent, Ending ending, Reply reply, List<String> output) {
    boolean finished() {
        return ending instanceof Ending.Exited && reply.fault().isEmpty();
    }
}
