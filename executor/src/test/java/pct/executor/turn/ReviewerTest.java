package pct.executor.turn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pct.executor.report.Outcome;
import pct.executor.report.SecondOpinion;
import pct.executor.report.TaskReport;
import pct.executor.report.Work;
import pct.executor.rig.Checkout;
import pct.executor.rig.InProcess;
import pct.executor.rig.ScriptedTurns;

class ReviewerTest extends InProcess {
    private static final String APPROVES = "echo 'It is right.'; echo 'PCT-REVIEW: approve'";
    private static final String OBJECTS = "echo 'The sum is hard-coded.'; echo 'PCT-REVIEW: object'";

    private final ScriptedTurns author = new ScriptedTurns(workers);
    private Checkout api;

    @BeforeEach
    void project() {
        api = repo("api");
    }

    @ParameterizedTest
    @ValueSource(strings = {"private", "in-place"})
    void itReadsTheTaskAndTheDiffAndNothingThatItWritesShips(String workspace) {
        reviewer("cp work ~/seen; echo rewritten > work; echo mine > extra; " + APPROVES, "workspace: " + workspace);
        author.writes("the change\n");

        TaskReport task = task("api: add a parser", "true");

        assertThat(task.succeeded()).as(told(task)).isTrue();
        assertThat(task.work().flatMap(Work::review)).contains(new SecondOpinion("judge", true, 1, "It is right."));
        assertThat(note("prompt-1")).contains("add a parser", "+++ work", "+the change");
        assertThat(note("seen")).isEqualTo("the change\n");
        assertThat(api.read("work") + api.status()).isEqualTo("the change\n[?? work]");
    }

    @Test
    void objectionsGoBackOnceEvenWithNoAttemptLeftAndTheMendedWorkShips() {
        reviewer(
                "echo stray > stray; if grep -q real work; then " + APPROVES + "; else " + OBJECTS + "; fi",
                "maxRetries: 1");
        author.writes("5").says("It is real now.", 1);

        TaskReport task = task("api: add a sum and commit", "true");

        assertThat(task.succeeded()).as(told(task)).isTrue();
        assertThat(author.launches().get(1).input()).contains("The sum is hard-coded.", "add a sum");
        assertThat(note("prompt-2")).contains("The sum is hard-coded.", "<authors-answer>\nIt is real now.");
        assertThat(api.git("show --format= --name-only")).isEqualTo("work");
    }

    @Test
    void objectionsThatStandHoldTheWorkUntilTheUserAcceptsIt() {
        reviewer(OBJECTS, "");

        TaskReport task = task("api: add a sum", "true");

        assertThat(task.outcome()).isEqualTo(Outcome.NEEDS_REVIEW);
        assertThat(task.reason()).contains("judge", "The sum is hard-coded.");
        assertThat(author.launches()).hasSize(2);
        assertThat(api.status()).isEqualTo("[]");
        reply("fix what the reviewer said");
        assertThat(author.launches().get(2).input()).contains("The sum is hard-coded.");
        assertThat(accept(false).warnings()).anyMatch(line -> line.contains("though judge objects"));
        assertThat(api.status()).isEqualTo("[?? work]");
        assertThat(note("reviews").lines()).hasSize(4);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"echo 'Looks fine to me.'", "cat ~/prompt-1", "echo 'PCT-REVIEW: approve'; exit 1", "exit 127"})
    void workThatWasNotJudgedIsHeldAndLaterReviewedWithNoFurtherTurn(String script) {
        reviewer(script, "");

        TaskReport task = task("api: add a sum", "true");

        assertThat(task.outcome()).isEqualTo(Outcome.NEEDS_REVIEW);
        assertThat(task.reason()).contains("could not review");
        reviewer(APPROVES, "");
        assertThat(only(resume(true)).isApplied()).isTrue();
        assertThat(author.launches()).hasSize(1);
    }

    @Test
    void inPlaceTheUsersOrderToPushOverrulesTheReviewer() {
        api.withRemote();
        reviewer(OBJECTS, "workspace: in-place");
        author.does(launch -> api.commit("work", "5")).does(launch -> {}).does(launch -> {});

        assertThat(task("api: add a sum, commit and push to feat/sum", "true").outcome())
                .isEqualTo(Outcome.NEEDS_REVIEW);
        assertThat(api.remoteBranches()).containsOnlyKeys("main");
        assertThat(reply("push it").warnings()).anyMatch(line -> line.contains("though judge objects"));
        assertThat(api.remoteBranches()).containsEntry("feat/sum", api.head());
    }

    @Test
    void failedWorkAndAnswersAreNotReviewed() {
        reviewer(APPROVES, "");
        author.does(launch -> {});

        assertThat(task("api: explain the parser").outcome()).isEqualTo(Outcome.ANSWERED);
        assertThat(task("api: add a", "! test -e work").outcome()).isEqualTo(Outcome.FAILED);
        assertThat(note("reviews")).isEmpty();
    }

    @Test
    void aTaskThatIsResumedWhileItAnswersObjectionsRepeatsNoReview() {
        reviewer(OBJECTS, "");
        author.writes("5").crashes();
        assertThatThrownBy(() -> task("api: add a sum", "true")).hasRootCauseInstanceOf(Crash.class);

        TaskReport task = only(resume(false));

        assertThat(task.work().flatMap(Work::review).map(SecondOpinion::rounds)).contains(2);
        assertThat(author.launches()).hasSize(3);
        assertThat(author.launches().get(2).input()).contains("The sum is hard-coded.");
        assertThat(note("reviews").lines()).hasSize(2);
    }

    @Test
    void aReviewerThatIsNotInstalledIsRefusedBeforeAnyWork() {
        config("review: judge\nagents: {judge: {command: [no-such-program]}}");

        assertThatThrownBy(() -> task("api: add a")).hasMessageContaining("no-such-program");
        assertThat(author.launches()).isEmpty();
    }

    private void reviewer(String script, String yaml) {
        program("judge", "echo once >> ~/reviews; cat > ~/prompt-$(grep -c . ~/reviews)\n" + script);
        config("review: judge\nagents: {judge: {command: [judge]}}\n" + yaml);
    }
}
