package pct.executor.turn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pct.executor.report.HandOver;
import pct.executor.report.Outcome;
import pct.executor.report.Report;
import pct.executor.report.TaskReport;
import pct.executor.report.Work;
import pct.executor.rig.InProcess;
import pct.executor.rig.ScriptedTurns;
import pct.system.process.Ending;
import pct.system.state.PrivateFiles;

class StandInTest extends InProcess {
    private static final String NO_CREDITS = "Your workspace is out of credits. Add credits to continue.";

    private final ScriptedTurns codex = new ScriptedTurns(workers);

    @BeforeEach
    void agents() {
        Stream.of("api", "web").forEach(this::repo);
        program("other", "cat > ~/prompt; echo turn >> ~/turns; echo other >> work");
        use("[codex, other]", "");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                NO_CREDITS,
                "unexpected status 401 Unauthorized",
                "Rate limit reached. Try again in 6m.",
                "Rate limit reached. Try again in 9h.",
                "The model `x` does not exist"
            })
    void theNextAgentTakesOverWithoutAWaitOrAnAttemptAndLaterTasksGoStraightToIt(String error) {
        codex.fails(1, error);

        Report report = run("api: add a; web: add b", "true");

        assertThat(report.tasks()).map(TaskReport.class::cast).allSatisfy(task -> {
            assertThat(task.succeeded()).as(told(task)).isTrue();
            assertThat(task.attempts()).isEqualTo(1);
            assertThat(task.work().flatMap(Work::agent)).contains("other");
            assertThat(task.warnings())
                    .filteredOn(line -> line.startsWith("other took over from codex."))
                    .hasSize(1);
        });
        assertThat(codex.launches()).hasSize(1);
        assertThat(clock.waits()).isEmpty();
    }

    @Test
    void aShortLimitIsWaitedOut() {
        codex.fails(1, "Rate limit reached. Try again in 2m.");

        assertThat(task("api: add a", "true").work().flatMap(Work::agent)).contains("codex");
        assertThat(clock.waits()).containsExactly(120L);
    }

    @Test
    void theStandInGetsTheTaskTheFailureAndWhatWasDone() {
        codex.says("I began with the parser.", 1).fails(1, NO_CREDITS);

        TaskReport task =
                task("api: add a parser", "grep other work || ! test -e work || { echo 'Error: no lexer'; exit 1; }");

        assertThat(task.attempts()).isEqualTo(2);
        assertThat(note("prompt"))
                .contains(
                        "add a parser",
                        "no lexer",
                        "codex began this task",
                        "<changed-files>\nwork",
                        "I began with the parser.");
    }

    @Test
    void whenTheStandInCannotWorkEitherTheLimitIsWaitedForAfterAll() {
        program("other", "exit 127");
        codex.fails(1, "Rate limit reached. Try again in 2h.");

        Work work = task("api: add a", "true").work().orElseThrow();

        assertThat(work.handOvers())
                .extracting(HandOver::from, HandOver::to)
                .containsExactly(tuple("codex", "other"), tuple("other", "codex"));
        assertThat(work.agent()).contains("codex");
        assertThat(clock.waits()).containsExactly(7_200L);
    }

    @Test
    void whenNoneCanWorkTheReportHasBothCauses() {
        program("other", "exit 127");
        codex.fails(1, NO_CREDITS);

        TaskReport task = task("api: add a");

        assertThat(task.outcome()).isEqualTo(Outcome.BLOCKED);
        assertThat(told(task)).contains("other could not start", "out of credits");
    }

    @Test
    void workThatFailsIsNotHandedOver() {
        assertThat(task("api: add a", "! test -e work").outcome()).isEqualTo(Outcome.FAILED);
        assertThat(note("turns")).isEmpty();
    }

    @Test
    void anAgentThatIsNotInstalledIsPassedOverAndAnUnknownOneIsRefused() {
        use("'gone, other'", "  gone: {command: [no-such-program]}\n");
        assertThat(task("api: add a", "true").warnings()).anyMatch(line -> line.contains("no-such-program"));

        use("[other, kimmi]", "");
        assertThatThrownBy(() -> task("api: add a")).hasMessageContaining("kimmi");
    }

    @Test
    void aPrefixKeepsTheStandInsAndAReplyStaysWithWhoDidTheWork() {
        use("[other, codex]", "");
        codex.fails(1, NO_CREDITS);

        assertThat(task("codex api: add a", "false").work().orElseThrow().handOvers())
                .extracting(HandOver::from)
                .containsExactly("codex");
        accept(false);
        Work later = reply("also add b").work().orElseThrow();
        assertThat(later.agent()).contains("other");
        assertThat(later.handOvers()).hasSize(1);
        assertThat(codex.launches()).hasSize(1);
    }

    @Test
    void aResumedTaskGoesOnWithTheStandIn() {
        codex.fails(1, NO_CREDITS);
        workers.replace("other", (launch, output) -> {
            throw new Crash();
        });
        assertThatThrownBy(() -> task("api: add a", "true")).hasRootCauseInstanceOf(Crash.class);
        workers.replace("other", (launch, output) -> {
            PrivateFiles.write(launch.folder().resolve("work"), "");
            return new Ending.Exited(0);
        });

        Work work = only(resume(false)).work().orElseThrow();

        assertThat(work.agent()).contains("other");
        assertThat(work.handOvers()).hasSize(1);
        assertThat(codex.launches()).hasSize(1);
    }

    private void use(String list, String moreAgents) {
        config("agent: " + list + "\nagents:\n  other: {command: [other]}\n" + moreAgents);
    }
}
