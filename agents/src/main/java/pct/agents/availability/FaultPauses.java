package pct.agents.availability;

import io.github.resilience4j.core.IntervalFunction;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import pct.agents.turn.Fault;
import pct.rules.config.WaitLimits;

/** Decides whether one task waits for its agent after a fault, and until when. Waiting does not use up an attempt. */
public final class FaultPauses {
    private static final int BACK_OFFS = WaitLimits.BACK_OFFS;

    private final WaitLimits waitLimits;
    private final IntervalFunction backOff;
    private Duration waited = Duration.ZERO;
    private int limits;
    private int backOffs;

    /** {@code until} is absent if the task is not to wait. */
    public record Pause(Instant from, Optional<Instant> until) {}

    public FaultPauses(WaitLimits waitLimits) {
        this.waitLimits = waitLimits;
        this.backOff = IntervalFunction.ofExponentialBackoff(waitLimits.backOff(), 2);
    }

    public static boolean concerns(Fault fault) {
        return fault.kind() == Fault.Kind.LIMIT || fault.kind() == Fault.Kind.TRANSIENT;
    }

    public Pause after(Fault fault, Instant now) {
        if (fault.reset().isEmpty()) {
            return new Pause(
                    now,
                    Optional.of(now.plusMillis(backOff.apply(Math.min(backOffs, BACK_OFFS) + 1)))
                            .filter(until -> backOffs < BACK_OFFS));
        }
        // A provider that keeps saying "in one second" is asked less and less often.
        Instant soonest = now.plusMillis(limits == 0 ? 0 : backOff.apply(Math.min(limits, BACK_OFFS)));
        Instant until = Collections.max(List.of(fault.reset().get(), soonest));
        return new Pause(
                now,
                Optional.of(until)
                        .filter(it -> waited.plus(Duration.between(now, it)).compareTo(waitLimits.limitWait()) <= 0));
    }

    /** Counts a pause against its budget. */
    public void spend(Fault fault, Pause pause) {
        if (fault.reset().isEmpty()) {
            backOffs++;
        } else {
            limits++;
            waited = waited.plus(Duration.between(pause.from(), pause.until().orElseThrow()));
        }
    }
}
