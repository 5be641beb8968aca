package pct.executor.isolated;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import pct.executor.journal.Run;
import pct.executor.report.Outcome;
import pct.executor.report.TaskReport;
import pct.executor.retention.Collector;
import pct.executor.rig.Checkout;
import pct.executor.rig.InProcess;

/** Work that fails, or that does not fit what the user has done meanwhile, waits for a decision. */
@Tag("slow")
class HeldWorkTest extends InProcess {
    private Checkout api;

    @BeforeEach
    void createProject() {
        api = repo("api").commit("list", "one\ntwo\nthree\nfour\nfive\n").withRemote();
    }

    @Test
    void editsOfOtherLinesAreMerged() {
        agent("sed -i s/one/task/ list; sed -i s/five/user/ ~/work/api/list");

        TaskReport report = task("api: change the list", "true");

        assertThat(api.read("list").lines()).containsExactly("task", "two", "three", "four", "user");
        assertThat(report.warnings()).singleElement().asString().contains("merged", "list");
    }

    @Test
    void aConflictTouchesNothingAndTheAgentCanResolveIt() {
        agent("""
            if grep -q '^<<<<<<<' list; then [ $PCT_ATTEMPT = 1 ] || sed -i '/^[<=>]\\{7\\}/d' list; exit; fi
            echo x > x; sed -i s/one/task/ list; sed -i s/one/user/ ~/work/api/list""");

        TaskReport report = task("api: change the list", "true");

        assertThat(List.of(report.outcome(), report.isHeld(), report.isApplied()))
                .containsExactly(Outcome.NEEDS_REVIEW, true, false);
        assertThat(report.reason()).contains("list");
        assertThat(accept(false).outcome()).isEqualTo(Outcome.NEEDS_REVIEW);
        assertThat(api.status()).isEqualTo("[ M list]");
        assertThat(diff()).contains("+task", "+x");

        TaskReport resumed = only(resume(true));

        assertThat(List.of(resumed.outcome(), resumed.attempts())).containsExactly(Outcome.VERIFIED, 2);
        assertThat(api.read("list") + api.read("x")).isEqualTo("user\ntask\ntwo\nthree\nfour\nfive\nx\n");
    }

    @Test
    void failedWorkOutlivesItsWorkspaceAndIsDeliveredAsAskedOnceAccepted() {
        agent("echo x >> ~/turns; echo x > x; git add x; git commit -qm 'Add x'", "maxRetries: 1\nidleWorkspaces: 0\n");

        assertThat(task("api: add x, commit and push to main", "false").isHeld())
                .isTrue();
        assertThat(user().home().workspaces()).isEmptyDirectory();
        assertThat(api.status()).isEqualTo("[]");
        assertThat(only(reject()).isHeld()).isFalse();

        TaskReport accepted = accept(false);

        assertThat(accepted.outcome()).as(accepted.reason()).isEqualTo(Outcome.UNVERIFIED);
        assertThat(api.git("log -1 --format=%s origin/main")).isEqualTo("Add x");
        assertThat(note("turns")).isEqualTo("x\n");
        assertThatThrownBy(() -> accept(false)).hasMessageContaining("no undelivered work");
    }

    @ParameterizedTest
    @CsvSource({"false, 2", "true, 1"})
    void aSecondPassGoesOnFromTheWorkUnlessThatWasRejected(boolean rejected, int lines) {
        agent("echo x >> x", "maxRetries: 1\n");
        task("api: add x", "test -f ~/ready");
        if (rejected) {
            reject();
        }
        api.sh("touch ~/ready");

        assertThat(only(resume(true)).outcome()).isEqualTo(Outcome.VERIFIED);

        assertThat(api.read("x").lines()).hasSize(lines);
    }

    @Test
    void gcKeepsUndecidedWork() {
        agent("echo x > x", "maxRetries: 1\n");
        task("api: add x", "false");
        Collector collector = new Collector(user().home(), user().environment(), clock, problem -> {});

        assertThat(collector.collect(Instant.now().plusSeconds(60)).runs()).isEmpty();
        assertThat(diff()).contains("+x");
        reject();
        assertThat(collector.collect(Instant.now().plusSeconds(60)).runs()).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        sed -i 's/my own line/my own line, changed/' list | true
        cp helper.sh copy.sh                              | true
        echo '. ./helper.sh' > main.sh                    | sh main.sh
        """)
    void aChangeThatNeedsTheUsersUncommittedWorkWaitsUntilThatIsCommitted(String edit, String check) {
        api.write("helper.sh", "true # the user's own\n").sh("sed -i 's/one/my own line/' list");
        String head = api.head();
        agent(edit);

        TaskReport report = task("api: improve it and commit", check);

        assertThat(List.of(report.outcome(), report.attempts(), api.head()))
                .containsExactly(Outcome.NEEDS_REVIEW, 1, head);
        assertThat(accept(false).outcome()).isEqualTo(Outcome.NEEDS_REVIEW);
        api.sh("git add -A; git commit -qm Mine");
        assertThat(accept(false).outcome()).isEqualTo(Outcome.VERIFIED);
        assertThat(List.of(api.git("log -1 --format=%s HEAD~"), api.status())).containsExactly("Mine", "[]");
    }

    @Test
    void workCanBeAcceptedWithoutItsCommit() {
        api.write("draft", "my own draft\n");
        agent("echo more >> draft");
        task("api: finish the draft, commit and push to main", "true");

        assertThat(accept(true).outcome()).isEqualTo(Outcome.VERIFIED);

        assertThat(List.of(api.read("draft"), api.status())).containsExactly("my own draft\nmore\n", "[?? draft]");
        assertThat(api.pushedFiles("main")).doesNotContain("draft");
    }

    @ParameterizedTest
    @CsvSource({"harmless, VERIFIED", "breaking, FAILED"})
    void aCommitOnAHeadThatMovedDuringTheCheckIsCheckedBeforeItIsPushed(String file, Outcome outcome) {
        // The check stands in for a user who commits meanwhile.
        agent("echo x > x", "sandbox: off");

        TaskReport report = task(
                "api: add x, commit and push to main",
                "test ! -e breaking || exit 1; cd ~/work/api; [ -e %1$s ] || { touch %1$s; git add .; git commit -qm Meanwhile; git push -q; }"
                        .formatted(file));

        assertThat(report.outcome()).as(report.reason()).isEqualTo(outcome);
        assertThat(api.pushedFiles("main").contains("x")).isEqualTo(outcome.isSuccess());
        assertThat(api.status()).isEqualTo("[]");
    }

    @Test
    void aCommitThatTheUserMadeMeanwhileIsPushedOnlyOnceAccepted() {
        agent("echo x > x; cd ~/work/api; touch mine; git add mine; git commit -qm Mine");

        TaskReport report = task("api: add x, commit and push to main", "test -f mine");

        assertThat(List.of(report.outcome(), report.isApplied())).containsExactly(Outcome.NEEDS_REVIEW, true);
        assertThat(api.pushedFiles("main")).doesNotContain("mine", "x");
        assertThat(accept(false).outcome()).isEqualTo(Outcome.VERIFIED);
        assertThat(api.pushedFiles("main")).contains("mine", "x");
    }

    @Test
    void aCommitGoesToItsOwnBranchThoughTheUserHasSwitched() {
        agent("echo x > x; git -C ~/work/api checkout -qb other");

        assertThat(task("api: add x and commit", "true").outcome()).isEqualTo(Outcome.NEEDS_REVIEW);
        assertThat(accept(false).outcome()).isEqualTo(Outcome.VERIFIED);

        assertThat(api.git("diff --name-only other main")).isEqualTo("x");
        assertThat(api.root().resolve("x")).doesNotExist();
    }

    @Test
    void aReadOnlyTaskDeliversNothing() {
        agent("echo x > x");

        assertThat(task("api: explain how the list works").outcome()).isEqualTo(Outcome.NEEDS_REVIEW);

        assertThat(api.status()).isEqualTo("[]");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void continuedWorkIsCommittedWholeWhetherItWasDeliveredOrHeld(boolean passes) {
        api.write("notes", "my own notes\n");
        agent("echo 'another long line' >> x", "maxRetries: 1\n");
        task("api: add x", Boolean.toString(passes));

        TaskReport report = task("api: continue with x and commit", "true");

        assertThat(report.outcome()).as(report.reason()).isEqualTo(Outcome.VERIFIED);
        assertThat(api.git("show HEAD:x").lines()).hasSize(2);
        assertThat(api.status()).isEqualTo("[?? notes]");
    }

    @Test
    void aTaskDoesNotContinueWorkThatWasUndone() {
        agent("echo x >> x");
        task("api: add x and push to feat/x", "true");
        undo(false);
        try (Run run = lastRun()) {
            assertThat(only(run.report()).isApplied()).isFalse();
        }

        task("api: continue with x and push to feat/y", "true");

        assertThat(api.git("show feat/y:x")).isEqualTo("x");
    }

    @Test
    void acceptingACommitOfEverythingTakesNothingThatWasWrittenSince() {
        api.write("notes", "my own notes\n");
        agent("echo x > x", "maxRetries: 1\n");
        task("api: add x, commit everything and push to main", "false");
        api.write("diary", "my own diary\n");

        accept(false);

        assertThat(api.pushedFiles("main")).containsExactly("README.md", "list", "notes", "x");
    }

    @Test
    void workThatNoLongerFitsStaysSavedUntilAnAgentHasGoneOn() {
        agent("echo x > x; sed -i s/one/task/ list", "maxRetries: 1\n");
        task("api: change the list", "false");
        api.git("mv list renamed");
        agent("exit 1", "maxRetries: 1\n");

        assertThat(only(resume(true)).isHeld()).isTrue();

        assertThat(diff()).contains("+task", "+x");
    }

    @Test
    void workThatHadPassedMustStillPassHoweverOftenItIsAccepted() {
        agent("sed -i s/one/task/ list; sed -i s/one/user/ ~/work/api/list");
        task("api: change the list", "test ! -e broken");
        assertThat(accept(false).outcome()).isEqualTo(Outcome.NEEDS_REVIEW);
        api.sh("git checkout -q list; touch broken");

        assertThat(accept(false).outcome()).isEqualTo(Outcome.FAILED);
    }

    @Test
    void continuedWorkThatTheUserHasEditedIsNotCommittedInPart() {
        agent("[ -e x ] && echo y > y || echo x > x");
        task("api: add x", "true");
        api.sh("echo mine >> x");

        TaskReport report = task("api: continue with y and commit", "true");

        assertThat(report.outcome()).isEqualTo(Outcome.NEEDS_REVIEW);
        assertThat(report.reason()).contains("in x");
    }

    @Test
    void theIgnoredFilesOfFailedWorkAreNamedAndKeptForTheNextPass() {
        api.commit(".gitignore", "lib/\n");
        agent(
                "mkdir lib; echo true > lib/util.sh; echo '. lib/util.sh' > main.sh",
                "maxRetries: 1\nidleWorkspaces: 0\n");
        assertThat(task("api: add a main script", "sh ./main.sh").warnings())
                .singleElement()
                .asString()
                .contains("lib/util.sh");
        agent(": > .gitignore");

        assertThat(only(resume(true)).outcome()).isEqualTo(Outcome.VERIFIED);

        assertThat(api.read("lib/util.sh")).isEqualTo("true\n");
    }
}
