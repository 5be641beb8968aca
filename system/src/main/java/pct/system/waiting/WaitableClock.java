package pct.system.waiting;

import java.time.Clock;
import java.time.Instant;
import java.util.function.BooleanSupplier;

/** The time, and waiting for it. Tests replace it with one that skips the waits. */
public interface WaitableClock {
    Clock clock();

    /** Returns false if {@code stopped} came to hold first. */
    boolean awaitTime(Instant time, BooleanSupplier stopped);
}
