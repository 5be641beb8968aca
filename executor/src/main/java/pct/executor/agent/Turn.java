package pct.executor.agent;

import java.util.List;
import java.util.Optional;
import pct.executor.output.Log;
import pct.executor.terminal.Ending;
import pct.executor.terminal.Narrator;

/** One run of an agent's program. */
public interface Turn {
    List<String> command();

    /** Present when the program prints events rather than prose. */
    Optional<Narrator> narrator();

    /** What the turn came to, once the program has ended. */
    Reply reply(Ending ending, Log log);
}
