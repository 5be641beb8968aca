package pct.forge.rig;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import pct.system.waiting.WaitableClock;

/** A clock that stands still, and jumps to the end of each wait. */
public final class SkippingClock implements WaitableClock {
    private final List<Long> waits = new ArrayList<>();
    private Instant now = Instant.parse("2026-01-02T03:04:05Z");

    /** The length of each wait so far, in seconds. */
    public synchronized List<Long> waits() {
        return List.copyOf(waits);
    }

    @Override
    public synchronized boolean awaitTime(Instant time, BooleanSupplier stopped) {
        if (stopped.getAsBoolean()) {
            return false;
        }
        if (time.isAfter(now)) {
            waits.add(Duration.between(now, time).toSeconds());
            now = time;
        }
        return true;
    }

    @Override
    public synchronized Clock clock() {
        return Clock.fixed(now, ZoneOffset.UTC);
    }
}
