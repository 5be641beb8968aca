package pct.terminal.engine;

import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import pct.system.process.Ending;

/** The state of a job. */
public sealed interface JobProgress {
    record Queued() implements JobProgress {}

    record Running(Instant since) implements JobProgress {}

    /** {@code took} is absent if it never started, or if nobody saw it end. */
    record Ended(Ending ending, Optional<Duration> took) implements JobProgress {}

    /** The name in JSON. */
    default String label() {
        if (this instanceof Ended ended) {
            return ended.ending() instanceof Ending.Lost ? "lost" : "finished";
        }
        return this instanceof Running ? "running" : "queued";
    }

    /** Present once it has finished. A lost job has none. */
    default Optional<Integer> exitCode() {
        return this instanceof Ended ended && !(ended.ending() instanceof Ending.Lost)
                ? Optional.of(ended.ending().exitCode())
                : Optional.empty();
    }
}
