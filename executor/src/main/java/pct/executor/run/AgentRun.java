package pct.executor.run;

import java.util.Optional;
import pct.executor.agent.Fault;
import pct.executor.agent.Reply;
import pct.executor.output.Log;
import pct.executor.terminal.Ending;
import pct.executor.terminal.Guard;

/**
 * One turn of the agent.
 *
 * @param breach the hooks or guarded settings that it changed
 */
record AgentRun(String agent, Ending ending, Reply reply, Optional<Guard.Breach> breach, Log log) {
    boolean finished() {
        return ending instanceof Ending.Exited && reply.fault().isEmpty() && breach.isEmpty();
    }

    /** The fault of a turn that ended by itself and did no harm. */
    Optional<Fault> plainFault() {
        return reply.fault().filter(fault -> ending instanceof Ending.Exited && breach.isEmpty());
    }

    AgentRun interrupted() {
        return new AgentRun(agent, new Ending.Interrupted(), reply, breach, log);
    }
}
