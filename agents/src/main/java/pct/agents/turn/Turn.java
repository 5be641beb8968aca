package pct.agents.turn;

import java.util.List;
import java.util.Optional;
import pct.system.log.Log;
import pct.system.process.Ending;
import pct.system.process.Launch;
import pct.terminal.engine.OutputReader;

/** One run of an agent's program. */
public interface Turn {
    List<String> command();

    /** Gives the environment what this program needs. */
    default Launch adjust(Launch launch) {
        return launch;
    }

    /** Present when the program prints events rather than prose. */
    Optional<OutputReader> reader();

    /** What the turn came to, once the program has ended. */
    Reply reply(Ending ending, Log log);
}
