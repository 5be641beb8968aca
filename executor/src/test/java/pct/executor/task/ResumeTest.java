package pct.executor.task;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pct.executor.report.Activity;
import pct.executor.report.Outcome;
import pct.executor.report.RunListener;
import pct.executor.report.TaskState;
import pct.executor.rig.Checkout;
import pct.executor.rig.InProcess;
import pct.executor.rig.ScriptedTurns;

class ResumeTest extends InProcess {
    private final ScriptedTurns agent = new ScriptedTurns(workers);

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8, 9})
    void whereverTheRunnerDiesEachTurnIsTakenOnce(int news) {
        Checkout api = repo("api");
        Checkout web = repo("web");
        AtomicInteger told = new AtomicInteger();
        listener = (number, state) -> {
            if (told.incrementAndGet() == news) {
                throw new Crash();
            }
        };

        assertThatThrownBy(() -> run("api: add a; web: add b", "[ $(wc -l < work) = 2 ]"))
                .hasCauseInstanceOf(Crash.class);
        assertThat(outcomes(resume(false))).containsExactly(Outcome.VERIFIED, Outcome.VERIFIED);
        assertThat(agent.launches()).hasSize(4);
        assertThat(List.of(api.read("work"), web.read("work"))).containsOnly("more\nmore\n");
    }

    @Test
    void aWaitForALimitKeepsItsEndThroughACrash() {
        repo("api");
        agent.fails(1, "Rate limit reached. Please try again in 2h.");
        listener = (number, state) -> {
            if (state instanceof TaskState.Open open
                    && open.activity().flatMap(Activity::waitingUntil).isPresent()) {
                listener = RunListener.NONE;
                throw new Crash();
            }
        };

        assertThatThrownBy(() -> run("api: add a", "true")).hasCauseInstanceOf(Crash.class);
        clock.skip(Duration.ofMinutes(90));

        assertThat(only(resume(false)).outcome()).isEqualTo(Outcome.VERIFIED);
        assertThat(clock.waits()).containsExactly(1_800L);
    }

    @Test
    void onlyTheFailedTasksRunAgain() {
        repo("api");
        repo("web");
        agent.writes("a").fails(1, "unexpected status 401 Unauthorized");
        run("api: add a; web: add b", "true");

        assertThat(outcomes(resume(false))).containsExactly(Outcome.VERIFIED, Outcome.BLOCKED);
        assertThat(outcomes(resume(true))).containsExactly(Outcome.VERIFIED, Outcome.VERIFIED);
        assertThat(agent.launches()).hasSize(3);
    }
}
