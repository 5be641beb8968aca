package pct.agents.availability;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import pct.agents.turn.Fault;
import pct.rules.config.WaitLimits;

class FaultPausesTest {
    private final FaultPauses pauses = new FaultPauses(new WaitLimits(Duration.ofHours(6), Duration.ofSeconds(2)));
    private Instant now = Instant.EPOCH;

    @Test
    void backsOffFiveTimesAndThenGivesUp() {
        assertThat(Stream.generate(() -> waitAfter(Optional.empty())).limit(6))
                .containsExactly(2L, 4L, 8L, 16L, 32L, -1L);
    }

    @Test
    void theWaitsForLimitsAreCappedInAll() {
        assertThat(Stream.of(4, 3, 2).map(hours -> waitAfter(Optional.of(Duration.ofHours(hours)))))
                .containsExactly(4 * 3600L, -1L, 2 * 3600L);
    }

    @Test
    void aLimitThatKeepsComingBackIsAskedAboutLessOften() {
        assertThat(Stream.generate(() -> waitAfter(Optional.of(Duration.ofSeconds(1))))
                        .limit(7))
                .containsExactly(1L, 2L, 4L, 8L, 16L, 32L, 32L);
    }

    /** In seconds; -1 if the task gives up. */
    private long waitAfter(Optional<Duration> reset) {
        Fault fault = new Fault(Fault.Kind.LIMIT, "", reset.map(now::plus));
        FaultPauses.Pause pause = pauses.after(fault, now);
        if (pause.until().isEmpty()) {
            return -1;
        }
        pauses.spend(fault, pause);
        now = pause.until().get();
        return Duration.between(pause.from(), now).toSeconds();
    }
}
