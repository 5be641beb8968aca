package pct.executor.isolated;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import pct.executor.report.Outcome;
import pct.executor.report.Report;
import pct.executor.report.TaskReport;
import pct.executor.rig.Checkout;
import pct.executor.rig.InProcess;

/** Work for a branch that is not checked out. */
@Tag("slow")
class OwnBranchTest extends InProcess {
    private Checkout api;

    @BeforeEach
    void createProject() {
        api = repo("api").withRemote();
        agent(
                "name=$(grep -o 'file-[a-z]' | head -1); echo x > $name; git add -A; git commit -qm $name",
                "maxRetries: 1\n");
    }

    @Test
    void aFailedTasksCommitIsNotPushedByTheNext() {
        Report report = batch(1, """
            tasks:
              - {project: api, instruction: 'add file-a, commit and push to feat/a', check: 'false'}
              - {project: api, instruction: 'add file-b, commit and push to feat/b', check: 'true'}
            """);

        assertThat(outcomes(report)).containsExactly(Outcome.FAILED, Outcome.VERIFIED);
        accept(false);
        assertThat(api.pushedFiles("feat/a")).containsExactly("README.md", "file-a");
        assertThat(api.pushedFiles("feat/b")).containsExactly("README.md", "file-b");
        assertThat(api.status()).isEqualTo("[]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        add file-a, commit and push to feat/a | add file-b, commit and push to feat/b | feat/b
        add file-a                            | add file-b, commit and push to feat/b | feat/b
        add file-a, commit and push to feat/a | add file-b, commit and push           | feat/a
        add file-a                            | add file-b, commit and push to main   | main
        add file-a and commit                 | add file-b, commit and push to old    | old
        add file-a, commit and push to feat/a | add file-b, commit and push to main   | main
        """)
    void aTaskStartsFromTheResultOfTheOneThatItNeeds(String first, String second, String branch) {
        api.git("branch old");
        Report report = batch(2, """
            tasks:
              - {id: a, project: api, instruction: '%s', check: 'true'}
              - {needs: a, project: api, instruction: '%s', check: 'test -f file-a'}
            """.formatted(first, second));

        assertThat(outcomes(report)).containsExactly(Outcome.VERIFIED, Outcome.VERIFIED);
        assertThat(api.pushedFiles(branch)).containsExactly("README.md", "file-a", "file-b");
    }

    @Test
    void aBranchThatOnlyTheRemoteHasIsFetchedAndBuiltOn() {
        api.sh(
                "git clone -q ~/api.git ~/other; cd ~/other; touch theirs; git add .; git commit -qm Theirs; git push -q origin HEAD:feat/a");

        task("api: add file-a, commit and push to feat/a", "true");

        assertThat(api.pushedFiles("feat/a")).containsExactly("README.md", "file-a", "theirs");
    }

    @Test
    void aBranchCalledPctDoesNotBlockTheSpareName() {
        api.git("branch pct");

        assertThat(task("api: add file-a on a new branch", "true")
                        .placement()
                        .orElseThrow()
                        .branch()
                        .orElseThrow())
                .startsWith("pct-");
    }

    @Test
    void aPushThatFailedIsRepeatedWithNoTurn() {
        api.sh(
                "printf '#!/bin/sh\\ntest -f %s/open' ~ > ~/api.git/hooks/pre-receive; chmod +x ~/api.git/hooks/pre-receive");
        assertThat(task("api: add file-a, commit and push to feat/a", "true").outcome())
                .isEqualTo(Outcome.BLOCKED);
        agent("exit 1");
        api.sh("touch ~/open");

        TaskReport report = only(resume(true));

        assertThat(report.outcome()).as(report.reason()).isEqualTo(Outcome.VERIFIED);
        assertThat(report.work().orElseThrow().changes().commits())
                .containsExactly(api.remoteBranches().get("feat/a"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        git worktree add -qb feat/a ~/elsewhere      | commit and push to feat/a | is checked out in
        git commit -q --allow-empty -m x; git push -q origin HEAD:feat/a; git reset -q HEAD~; git commit -q --allow-empty -m y; git branch feat/a | commit and push to feat/a | git pull --rebase origin feat/a
        git branch feat                               | commit and push to feat/a | cannot make a branch
        git rev-parse HEAD > .git/MERGE_HEAD         | and commit                | --in-place
        git config user.name ''                      | and commit                | user.name
        """)
    void whatCouldNotBeDeliveredIsRefusedBeforeTheAgentStarts(String setUp, String order, String remedy) {
        api.sh(setUp);
        agent("touch ~/started");

        TaskReport report = task("api: add file-a, " + order, "true");

        assertThat(report.outcome()).isEqualTo(Outcome.BLOCKED);
        assertThat(report.reason()).contains(remedy).doesNotContain("agent had run");
        assertThat(home().resolve("started")).doesNotExist();
    }

    @Test
    void aCommitThatTheUserAddsWhileTheWorkspaceIsPreparedIsKept() {
        api.git("branch feat/a");
        program("find", """
            PATH=${PATH#*:}
            ! mkdir ~/moved 2>/dev/null || (cd ~/work/api; git branch -f feat/a $(git commit-tree -p main -m Mine main^{tree}))
            exec find "$@"\s""");
        // Only a workspace that is reused calls find before it reads the branches.
        api.sh("mkdir ~/moved");
        task("api: add file-b on a new branch", "true");
        api.sh("rmdir ~/moved");

        task("api: add file-a on the feat/a branch", "true");

        assertThat(api.git("log --format=%s -2 feat/a").lines()).containsExactly("file-a", "Mine");
    }

    @Test
    void nothingIsCommittedOnTheCurrentBranchInPlaceOfAnUnknownOne() {
        String head = api.head();

        assertThat(task("api: add file-a on the release branch and commit", "true")
                        .outcome())
                .isEqualTo(Outcome.NEEDS_REVIEW);
        api.git("branch release");
        accept(false);

        assertThat(List.of(api.head(), api.git("log -1 --format=%s release"))).containsExactly(head, "file-a");
    }

    @Test
    void aRepeatedPushWhoseCheckFailsStartsNoAgent() {
        agent("echo turn >> ~/turns; echo x > x");
        api.git("remote set-url origin /nowhere");
        task("api: add x, commit and push to feat/a", "test ! -e ~/broken");
        api.sh("touch ~/broken");

        TaskReport report = only(resume(true));

        assertThat(List.of(report.outcome(), report.isApplied(), note("turns")))
                .containsExactly(Outcome.FAILED, true, "turn\n");
    }

    @Test
    void aRejectedCommitIsMadeAgainOnTheRemotesNewTip() {
        api.sh("git clone -q ~/api.git ~/other; cd ~/other; touch theirs; git add .; git commit -qm Theirs");
        agent("echo x >> x; git -C ~/other push -q origin HEAD:feat/a");
        assertThat(task("api: add x, commit and push to feat/a", "true").reason())
                .contains("rejected")
                .doesNotContain("git pull");

        TaskReport report = only(resume(true));

        assertThat(report.outcome()).as(report.reason()).isEqualTo(Outcome.VERIFIED);
        assertThat(api.pushedFiles("feat/a")).containsExactly("README.md", "theirs", "x");
        assertThat(api.git("show feat/a:x")).isEqualTo("x");
        assertThat(report.warnings()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"commit and push to feat/a", "on a new branch, commit and push"})
    void aCommitThatTheUserDropsDuringTheTaskIsNotPushed(String order) {
        api.commit("oops", "a mistake\n");
        agent("echo x > x; git -C ~/work/api reset -q --hard HEAD~");

        assertThat(task("api: add x, " + order, "true").outcome()).isEqualTo(Outcome.NEEDS_REVIEW);

        assertThat(api.pushedFiles(
                        accept(false).placement().orElseThrow().branch().orElseThrow()))
                .containsExactly("README.md", "x");
    }

    @Test
    void aBranchWithASlashInItsNameIsMade() {
        task("api: add file-a and commit to feat/a", "true");

        assertThat(api.git("diff --name-only main feat/a")).isEqualTo("file-a");
    }
}
