package pct.agents.turn;

import java.util.Optional;
import java.util.function.Consumer;
import pct.system.log.Log;
import pct.system.process.Ending;
import pct.system.process.Launch;

/** Runs an agent's program. */
public interface ProgramRunner {
    /** How a program ended, and what it printed for people. */
    record Result(Ending ending, Log log) {}

    /**
     * Runs it to its end.
     *
     * @param output if present, gets each line of standard output, which is then kept out of the log
     */
    Result run(Launch launch, Optional<Consumer<String>> output);

    /** A program of pct's own that starts an agent's, talks to it, and ends it when it is interrupted. */
    interface Client {
        Launch starting(Launch agent, boolean isConfined);
    }

    /** Runs an agent's program under a client, whose lines {@code output} gets. A runner that starts it also confines it. */
    default Result runUnder(Client client, Launch agent, Consumer<String> output) {
        return run(client.starting(agent, false), Optional.of(output));
    }
}
