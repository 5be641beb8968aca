package pct.executor.task;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import pct.executor.report.Outcome;
import pct.executor.report.TaskReport;
import pct.executor.rig.InProcess;
import pct.executor.rig.ScriptedTurns;

class LimitsTest extends InProcess {
    private static final String OUTAGE = "stream disconnected before completion";
    private static final String LOGGED_OUT = "unexpected status 401 Unauthorized";

    private final ScriptedTurns agent = new ScriptedTurns(workers);

    @BeforeEach
    void projects() {
        Stream.of("api", "web", "docs").forEach(this::repo);
    }

    @Test
    void aLimitIsWaitedOutAndSpendsNoAttempt() {
        agent.fails(1, "Rate limit reached. Please try again in 2h.");

        assertThat(task("api: add a", "true").attempts()).isEqualTo(1);
        assertThat(clock.waits()).containsExactly(7_200L);
    }

    @Test
    void aLimitBeyondTheLongestWaitBlocksAtOnceAndSparesTheOtherProjects() {
        config("limitWait: 1h");
        agent.fails(1, "Rate limit reached. Please try again in 2h.");

        assertThat(outcomes(run("api: add a; web: add b"))).containsExactly(Outcome.BLOCKED, Outcome.SKIPPED);
        assertThat(clock.waits()).isEmpty();
    }

    @Test
    void anOutageIsBackedOffFromFiveTimes() {
        agent.fails(6, OUTAGE);

        assertThat(task("api: add a").reason()).contains("still unavailable after 5 pauses");
        assertThat(clock.waits()).containsExactly(2L, 4L, 8L, 16L, 32L);
    }

    @Test
    void itTakesTwoOutagesInARowToSkipTheRest() {
        agent.fails(12, OUTAGE);

        assertThat(outcomes(run("api: add a; web: add b; docs: add c")))
                .containsExactly(Outcome.BLOCKED, Outcome.BLOCKED, Outcome.SKIPPED);
    }

    @Test
    void anAgentThatWasSkippedIsTriedAgainLaterAndRecovers() {
        agent.fails(1, LOGGED_OUT);
        afterTask(2, Duration.ofMinutes(6));

        assertThat(outcomes(run("api: add a; web: add b; docs: add c; api: add d", "true")))
                .containsExactly(Outcome.BLOCKED, Outcome.SKIPPED, Outcome.VERIFIED, Outcome.VERIFIED);
    }

    @Test
    void aTrialThatFailsSkipsTheRestAgain() {
        agent.fails(2, LOGGED_OUT);
        afterTask(1, Duration.ofMinutes(6));

        assertThat(outcomes(run("api: add a; web: add b; docs: add c")))
                .containsExactly(Outcome.BLOCKED, Outcome.BLOCKED, Outcome.SKIPPED);
    }

    private void afterTask(int wanted, Duration time) {
        listener = (number, state) -> {
            if (number == wanted && state instanceof TaskReport) {
                clock.skip(time);
            }
        };
    }
}
