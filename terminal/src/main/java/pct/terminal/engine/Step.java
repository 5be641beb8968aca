package pct.terminal.engine;

import java.time.Duration;
import java.util.Optional;
import pct.system.process.Launch;

/**
 * A job for a {@link TmuxWorker}.
 *
 * @param title its heading in the window
 * @param reader if present, standard output goes to it, and people see what it says instead
 * @param windsDown whether its first process ends the others when it is interrupted, and is given time for that */
public record Step(
        String title,
        Launch launch,
        Duration limit,
        Optional<OutputReader> reader,
        Optional<Guard> guard,
        boolean windsDown) {
    public Step(String title, Launch launch, Duration limit) {
        this(title, launch, limit, Optional.empty(), Optional.empty(), false);
    }
}
