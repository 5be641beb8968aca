package pct.system.waiting;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** The machine's clock, in the caller's zone. It is read again and again, so a wait is right after the machine has slept. */
public final class SystemClock implements WaitableClock {
    private static final long POLL_NANOS = Duration.ofMillis(200).toNanos();

    private final Clock clock = new LocalClock();

    /** Finding the zone takes a tenth of a short call, and few calls need it. */
    private static final class LocalClock extends Clock {
        @Override
        public ZoneId getZone() {
            return ZoneId.systemDefault();
        }

        @Override
        public Clock withZone(ZoneId zone) {
            return Clock.system(zone);
        }

        @Override
        public Instant instant() {
            return Instant.now();
        }
    }

    @Override
    public Clock clock() {
        return clock;
    }

    @Override
    public boolean awaitTime(Instant time, BooleanSupplier stopped) {
        while (!stopped.getAsBoolean() && clock.instant().isBefore(time)) {
            LockSupport.parkNanos(POLL_NANOS);
        }
        return !stopped.getAsBoolean();
    }
}
