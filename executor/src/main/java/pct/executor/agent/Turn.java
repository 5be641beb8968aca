package pct.executor.agent;

import java.util.List;
import java.util.Optional;
import pct.executor.output.Log;
import pct.executor.terminal.Ending;
import pct.executor.terminal.Launch;
import pct.executor.terminal.Narrator;

/** One run of an agent's program. */
public interface Turn {
    List<String> command();

    /** Gives the environment what this program needs. */
    default Launch adjust(Launch launch) {
        return launch;
    }

    /** Present when the program prints events rather than prose. */
    Optional<Narrator> narrator();

    /** What the turn came to, once the program has ended. */
    Reply reply(Ending ending, Log log);
}
