package pct.executor.terminal;

import java.time.Duration;
import java.util.Optional;

/**
 * A job for a {@link Worker}.
 *
 * @param title its heading in the window
 * @param narrator if present, standard output goes to it, and people see what it says instead
 */
public record Step(String title, Launch launch, Duration limit, Optional<Narrator> narrator, Optional<Guard> guard) {
    public Step(String title, Launch launch, Duration limit) {
        this(title, launch, limit, Optional.empty(), Optional.empty());
    }
}
