package pct.executor.rig;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BooleanSupplier;
import pct.system.waiting.WaitableClock;

/** A clock that jumps to the end of each wait. It also moves a little at each reading, so that times are ordered. */
public final class SkippingClock extends Clock implements WaitableClock {
    private final List<Duration> waits = new CopyOnWriteArrayList<>();
    private Instant now = Instant.parse("2026-01-02T03:04:05Z");

    /** The length of each wait so far, to the nearest second. */
    public List<Long> waits() {
        return waits.stream().map(wait -> wait.plusMillis(500).toSeconds()).toList();
    }

    public synchronized void skip(Duration time) {
        now = now.plus(time);
    }

    @Override
    public synchronized boolean awaitTime(Instant time, BooleanSupplier stopped) {
        if (stopped.getAsBoolean()) {
            return false;
        }
        waits.add(Duration.between(now, time));
        now = time.isAfter(now) ? time : now;
        return true;
    }

    @Override
    public synchronized Instant instant() {
        now = now.plusMillis(1);
        return now;
    }

    @Override
    public Clock clock() {
        return this;
    }

    @Override
    public ZoneId getZone() {
        return ZoneOffset.UTC;
    }

    @Override
    public Clock withZone(ZoneId zone) {
        return this;
    }
}
