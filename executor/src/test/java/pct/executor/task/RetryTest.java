package pct.executor.task;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import pct.executor.report.Outcome;
import pct.executor.report.TaskReport;
import pct.executor.rig.InProcess;
import pct.executor.rig.ScriptedTurns;
import pct.system.process.Ending;

class RetryTest extends InProcess {
    private static final String CHECK = "grep -q right work || { echo error: wrong; exit 3; }";

    private final ScriptedTurns agent = new ScriptedTurns(workers);

    @BeforeEach
    void aProject() {
        repo("api");
    }

    @Test
    void aFailureGoesBackToTheSameThread() {
        agent.writes("wrong").writes("right");
        TaskReport task = task("api: add search", CHECK);

        assertThat(task.outcome()).isEqualTo(Outcome.VERIFIED);
        assertThat(task.attempts()).isEqualTo(2);
        assertThat(agent.launches().get(1).command()).containsSequence("resume", "t1");
        assertThat(agent.launches().get(1).input()).contains("add search", "error: wrong");
    }

    @Test
    void theAttemptsRunOut() {
        TaskReport task = task("api: add search", CHECK);

        assertThat(task.outcome()).isEqualTo(Outcome.FAILED);
        assertThat(task.exitCode()).isEqualTo(3);
        assertThat(agent.launches()).hasSize(3);
    }

    @Test
    void theSameFailureOnTheSameFilesEndsTheTaskAtTheThirdTime() {
        config("maxRetries: 9");
        agent.writes("a").writes("b").writes("b").writes("b");

        assertThat(task("api: add search", CHECK).reason()).contains("3 attempts failed alike");
        assertThat(agent.launches()).hasSize(4);
    }

    @Test
    void aTimeoutIsRetriedAndACancellationIsNot() {
        agent.ends(new Ending.TimedOut(Duration.ofMinutes(30))).ends(new Ending.Interrupted());

        assertThat(task("api: add search", CHECK).outcome()).isEqualTo(Outcome.CANCELLED);
        assertThat(agent.launches()).hasSize(2);
    }

    @Test
    void aThreadThatIsFullIsNotResumed() {
        agent.fails(1, "Codex ran out of room in the model’s context window").writes("right");

        assertThat(task("api: add search", CHECK).attempts()).isEqualTo(2);
        assertThat(agent.launches().get(1).command()).doesNotContain("resume");
    }
}
