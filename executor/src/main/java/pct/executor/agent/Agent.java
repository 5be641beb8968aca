package pct.executor.agent;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** A coding agent's command-line program. */
public interface Agent {
    String name();

    /** Prepares one turn. The prompt goes to its standard input. */
    Turn turn(Path root, Access access, Optional<String> thread);

    /**
     * The command of a single run that prints for people, with more flags of the user's.
     *
     * @param access absent if pct is to add no flag of its own
     */
    List<String> once(Path root, Optional<Access> access, List<String> flags);
}
