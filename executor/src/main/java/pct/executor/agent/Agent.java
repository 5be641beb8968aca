package pct.executor.agent;

import java.nio.file.Path;
import java.util.Optional;

/** A coding agent's command-line program. */
public interface Agent {
    String name();

    /** Prepares one turn. The prompt goes to its standard input. */
    Turn turn(Path root, Access access, Optional<String> thread);
}
