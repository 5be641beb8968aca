package pct.executor.verify;

import java.util.Optional;
import pct.agents.turn.Fault;
import pct.agents.turn.Reply;
import pct.system.log.Log;
import pct.system.process.Ending;
import pct.terminal.engine.Guard;

/**
 * One turn of the agent.
 *
 * @param breach the hooks or guarded settings that it changed
 * @param command its command line, redacted; absent in a journal of format 1
 */
public record AgentRun(
        String agent, Ending ending, Reply reply, Optional<Guard.Breach> breach, Log log, Optional<String> command) {
    public boolean finished() {
        return ending instanceof Ending.Exited && reply.fault().isEmpty() && breach.isEmpty();
    }

    /** The fault of a turn whose program exited by itself and changed no guarded file. */
    public Optional<Fault> faultAfterNormalExit() {
        return reply.fault().filter(fault -> ending instanceof Ending.Exited && breach.isEmpty());
    }

    public AgentRun interrupted() {
        return new AgentRun(agent, new Ending.Interrupted(), reply, breach, log, command);
    }
}
