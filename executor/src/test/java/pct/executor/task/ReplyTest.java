package pct.executor.task;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import pct.executor.journal.Run;
import pct.executor.report.Outcome;
import pct.executor.report.TaskReport;
import pct.executor.rig.Checkout;
import pct.executor.rig.InProcess;
import pct.system.process.Ending;
import pct.system.state.PrivateFiles;

class ReplyTest extends InProcess {
    private static final String LINES = "1\n2\n3\n4\n5\n6\n7\n8\n9\n";

    private Checkout api;

    @BeforeEach
    void aProjectWithARemoteAndUnfinishedWork() {
        api = repo("api").commit("app", LINES);
        api.git("init -q --bare ~/remote.git");
        api.git("remote add origin ~/remote.git");
        api.git("push -qu origin main");
        api.write("notes", "private\n");
    }

    @Test
    void anAnswerGoesOnFromTheWorkWithTheTaskAndItsConsent() {
        agent("echo a > first; echo 'Postgres or SQLite?'; echo 'PCT: question'");
        assertThat(task("api: add storage and push to feat/x", "true").outcome())
                .isEqualTo(Outcome.NEEDS_INPUT);
        agent("cat > ~/prompt; cat first > second");

        TaskReport report = reply("postgres");

        assertThat(report.outcome()).as(told(report)).isEqualTo(Outcome.VERIFIED);
        assertThat(note("prompt")).startsWith("postgres").contains("add storage", "Postgres or SQLite?");
        assertThat(onRemote("feat/x")).containsExactly("first", "second");
        assertThat(report.task().replies()).containsExactly("postgres");
    }

    @Test
    void aCorrectionAndThenAnOrderToPushMakeOneCommitWithoutTheUsersLines() {
        agent("sed -i 1s/1/one/ app");
        task("api: add search", "true");
        api.write("app", api.read("app").replace("5", "unfinished"));
        agent("sed -i 9s/9/nine/ app");
        assertThat(reply("no, change the last line too")
                        .placement()
                        .orElseThrow()
                        .size()
                        .insertions())
                .isEqualTo(2);
        assertThat(diff()).contains("+one", "+nine").doesNotContain("unfinished");
        agent("touch ~/ran");

        TaskReport report = reply("looks good, commit it and push to feat/x");

        assertThat(report.outcome()).as(told(report)).isEqualTo(Outcome.VERIFIED);
        assertThat(api.git("rev-list --count main..origin/feat/x")).isEqualTo("1");
        assertThat(api.git("show origin/feat/x:app")).isEqualTo("one\n2\n3\n4\n5\n6\n7\n8\nnine");
        assertThat(onRemote("feat/x")).containsExactly("app");
        assertThat(home().resolve("ran")).doesNotExist();
    }

    @Test
    void commitsFromSeveralRepliesArePushedTogether() {
        api.git("checkout -qb dev");
        agent("echo a > first");
        task("api: add search", "true");
        assertThat(reply("commit it").placement().orElseThrow().commits()).hasSize(1);
        agent("echo b > second");
        assertThat(reply("also add paging").placement().orElseThrow().commits()).hasSize(1);

        TaskReport report = reply("push it");

        assertThat(report.outcome()).as(told(report)).isEqualTo(Outcome.VERIFIED);
        assertThat(onRemote("dev")).containsExactly("first", "second");
        assertThat(api.git("status --short")).isEqualTo("?? notes");
    }

    @Test
    void aCorrectionReachesTheSameBranchButNeverMainAgain() {
        agent("echo a > first");
        task("api: add search and push to feat/x", "true");
        agent("echo b > second");
        reply("also add paging");
        assertThat(onRemote("feat/x")).containsExactly("first", "second");

        agent("echo c > third");
        task("api: add sorting and push to main", "true");
        agent("echo d > fourth");
        TaskReport report = reply("also add filters");

        assertThat(report.outcome()).as(told(report)).isEqualTo(Outcome.VERIFIED);
        assertThat(api.git("ls-tree --name-only origin/main")).contains("third").doesNotContain("fourth");
    }

    @Test
    void aCorrectionOfWorkOnANewBranchStaysOnThatBranch() {
        agent("echo a > first");
        TaskReport first = task("api: add search on a new branch", "true");
        agent("cat first > second");

        TaskReport second = reply("also add paging");

        assertThat(second.outcome()).as(told(second)).isEqualTo(Outcome.VERIFIED);
        assertThat(second.placement().orElseThrow().branch())
                .isEqualTo(first.placement().orElseThrow().branch());
    }

    @Test
    void aQuestionLeavesAFailureAFailureAndItsWorkHeld() {
        agent("echo a > first");
        task("api: add search", "test ! -e first");
        agent("echo \"$PCT_TASK_KIND: it holds $(cat first)\"");

        TaskReport report = reply("why does it fail?");

        assertThat(report.outcome()).isEqualTo(Outcome.FAILED);
        assertThat(report.work().orElseThrow().answer()).contains("readOnly: it holds a");
        assertThat(accept(true).isApplied()).isTrue();
        assertThat(api.read("first")).isEqualTo("a\n");
    }

    @Test
    void aReplyThatChangesNothingLeavesTheAppliedChangeToBeCommitted() {
        agent("echo a > first");
        task("api: add search", "true");
        agent("echo Because of the cache.");
        assertThat(reply("why did you do it like that?").outcome()).isEqualTo(Outcome.ANSWERED);
        assertThat(reply("no, rename it").outcome()).isEqualTo(Outcome.NO_CHANGE);

        reply("提交");

        assertThat(api.git("show --name-only --format= HEAD")).isEqualTo("first");
    }

    @Test
    void wordsDuringATurnReachTheAgentBeforeAnythingIsDelivered() {
        agent("");
        workers.replace("scripted", (launch, output) -> {
            boolean steered = launch.input().startsWith("wait, don't push");
            PrivateFiles.write(launch.folder().resolve(steered ? "second" : "first"), "x\n");
            if (!steered) {
                try (Run run = lastRun()) {
                    give(run, "wait, don't push, and add paging");
                }
            }
            return steered ? new Ending.Exited(0) : new Ending.Interrupted();
        });
        api.git("checkout -qb dev");

        TaskReport report = task("api: add search, commit and push", "true");

        assertThat(report.outcome()).as(told(report)).isEqualTo(Outcome.VERIFIED);
        assertThat(api.git("show --name-only --format= HEAD").lines()).containsExactly("first", "second");
        assertThat(api.git("ls-remote origin dev")).isEmpty();
    }

    @Test
    void anAnswerInABatchAlsoStartsTheTasksThatNeedIt() {
        repo("web");
        agent(
                "if grep -q 'add a$' && [ ! -e ~/asked ]; then touch ~/asked; echo 'Which?'; echo 'PCT: question'; else echo x > work; fi");
        assertThat(
                        outcomes(
                                batch(
                                        1,
                                        "tasks:\n- {project: api, id: a, instruction: add a}\n- {project: web, needs: [a], instruction: add b}")))
                .containsExactly(Outcome.NEEDS_INPUT, Outcome.SKIPPED);

        reply("the first");

        try (Run run = lastRun()) {
            assertThat(run.report().isSuccess()).isTrue();
        }
        assertThatThrownBy(() -> reply("again")).hasMessageContaining("1 (api), 2 (web)");
    }

    @Test
    void aReviewCanBeFollowedByAFixAndARunOfTheTestsToo() {
        agent("echo It leaks.");
        task("api: review the parser");
        agent("echo a > first");
        assertThat(reply("fix it").isApplied()).isTrue();

        assertThat(task("api: run the tests", "test -e second").outcome()).isEqualTo(Outcome.FAILED);
        agent("echo b > second");
        TaskReport report = reply("fix them");

        assertThat(report.outcome()).as(told(report)).isEqualTo(Outcome.VERIFIED);
        undo(false);
        assertThat(api.git("status --short").lines()).containsExactly("?? first", "?? notes");
    }

    @Test
    void inPlaceAnOrderToCommitTakesOnlyTheTasksFiles() {
        agent("echo a > first", "workspace: in-place");
        task("api: add search", "true");
        agent("echo It is simple.", "workspace: in-place");
        assertThat(reply("why that way?").outcome()).isEqualTo(Outcome.ANSWERED);
        agent("git add first; git commit -qm search", "workspace: in-place");

        TaskReport report = reply("commit it");

        assertThat(report.outcome()).as(told(report)).isEqualTo(Outcome.VERIFIED);
        assertThat(api.git("status --short")).isEqualTo("?? notes");
    }

    @Test
    void rejectingACorrectionLeavesTheEarlierWorkAndCanBeTakenBack() {
        agent("echo a > first");
        task("api: add search", "test ! -e second");
        agent("echo b > second");
        assertThat(reply("also add paging").isHeld()).isTrue();

        reject();

        assertThat(diff()).contains("first").doesNotContain("second");
        assertThat(accept(true).isApplied()).isTrue();
        assertThat(api.read("first") + api.read("second")).isEqualTo("a\nb\n");
    }

    @Test
    void afterACorrectionIsRejectedACommitHasOnlyTheEarlierWorkAndIsMadeOnce() {
        agent("echo a > first");
        task("api: add search", "test ! -e second");
        agent("echo b > second");
        reply("also add paging");
        reject();

        reply("commit it");

        assertThat(api.git("show --name-only --format= HEAD")).isEqualTo("first");
        assertThatThrownBy(() -> reply("commit the changes")).hasMessageContaining("already committed");
    }

    @Test
    void aReplyThatWasCancelledUnreadDoesNotRunOnAccept() {
        agent("");
        workers.replace("scripted", (launch, output) -> {
            PrivateFiles.write(launch.folder().resolve("first"), "x\n");
            try (Run run = lastRun()) {
                give(run, "also add paging and push to feat/s");
                PrivateFiles.write(run.cancelFile(), "");
            }
            return new Ending.Interrupted();
        });
        assertThat(task("api: add search", "true").outcome()).isEqualTo(Outcome.CANCELLED);

        assertThat(accept(true).task().replies()).isEmpty();
        assertThat(api.read("first")).isEqualTo("x\n");
        assertThat(api.git("ls-remote origin feat/s")).isEmpty();
    }

    @Test
    void aCorrectionMayTakeBackWhatTheTaskHasWrittenButNotTheUsersWork() {
        agent("sed -i 1s/1/wrong/ app; echo a new helper > helper; echo kept > kept");
        task("api: add a header", "true");
        agent("sed -i 1s/wrong/right/ app; rm helper notes");

        assertThat(reply("no, use the other approach").outcome()).isEqualTo(Outcome.VERIFIED);

        assertThat(api.git("status --short").lines()).containsExactly("M app", "?? kept", "?? notes");
        reply("commit it and push to feat/x");
        assertThat(onRemote("feat/x")).containsExactly("app", "kept");
    }

    @Test
    void withoutItsPushTheCommitStaysOnTheBranchThatWasNamed() {
        agent("echo 'Which?'; echo 'PCT: question'");
        task("api: add search, commit and push to feat/x", "true");
        agent("echo a > first");

        assertThat(reply("the first, but don't push yet")
                        .placement()
                        .orElseThrow()
                        .branch())
                .contains("feat/x");

        assertThat(api.git("ls-remote origin feat/x")).isEmpty();
        reply("push it");
        assertThat(onRemote("feat/x")).containsExactly("first");
    }

    @Test
    void aRetryKeepsTheSummaryOfTheWork() {
        agent("echo $PCT_ATTEMPT > work; [ $PCT_ATTEMPT = 1 ] && echo Added search. || echo Fixed a typo.");

        assertThat(task("api: add search", "test ! -e work || grep -q 2 work")
                        .work()
                        .orElseThrow()
                        .answer())
                .contains("Added search.\n\nFixed a typo.");
    }

    private List<String> onRemote(String branch) {
        return api.git("diff --name-only main origin/" + branch).lines().toList();
    }
}
