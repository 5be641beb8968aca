package pct.executor.push;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pct.executor.report.Outcome;
import pct.executor.report.TaskReport;
import pct.executor.report.Work;
import pct.executor.rig.Checkout;
import pct.executor.rig.InProcess;

class PushTest extends InProcess {
    private Checkout api;
    private String base;

    @BeforeEach
    void aProjectWithARemote() {
        api = repo("api").withRemote();
        base = api.head();
        agent("echo x >> a; git add a; git commit -qm a");
    }

    @Test
    void nothingIsPushedUnaskedOrAfterAFailedCheck() {
        assertThat(task("api: add a and commit", "true").outcome()).isEqualTo(Outcome.VERIFIED);
        assertThat(task("api: add a, commit and push", "false").outcome()).isEqualTo(Outcome.FAILED);

        assertThat(api.remoteBranches()).isEqualTo(Map.of("main", base));
    }

    @Test
    void mainNeedsConsent() {
        String spare = task("api: add a, commit and push")
                .work()
                .flatMap(Work::pushed)
                .orElseThrow()
                .branch();
        assertThat(api.remoteBranches()).isEqualTo(Map.of("main", base, spare, api.head()));

        task("api: add b, commit and push to main");
        assertThat(api.remoteBranches()).containsEntry("main", api.head());
    }

    @Test
    void aRejectedPushGoesThroughAfterAPullWithNoFurtherTurn() {
        api.sh(
                "git checkout -qb feature; git push -q origin $(git commit-tree -p HEAD -m theirs HEAD^{tree}):refs/heads/feature");

        assertThat(task("api: add a, commit and push").reason()).contains("rejected");
        api.git("pull -q --rebase origin feature");

        assertThat(resume(true).isSuccess()).isTrue();
        assertThat(api.remoteBranches()).containsEntry("feature", api.head());
        assertThat(api.read("a")).isEqualTo("x\n");
    }

    @ParameterizedTest
    @CsvSource({
        "test -e a, VERIFIED",
        "test -e a && test -e forgotten, NEEDS_REVIEW",
        "test -d .git/worktree-only, UNVERIFIED"
    })
    void aPushFromTheCheckoutIsJudgedWithoutTheUncommittedFiles(String check, Outcome outcome) {
        api.write("forgotten", "mine").sh("mkdir .git/worktree-only");

        TaskReport task = task("api: commit a and push to main", check);

        assertThat(task.outcome()).as(task.reason()).isEqualTo(outcome);
        assertThat(task.reason() + task.warnings()).contains("forgotten");
        assertThat(api.remoteBranches()).containsEntry("main", outcome.isSuccess() ? api.head() : base);
    }

    @Test
    void aPushThatArrivesAndLosesItsAnswerHasSucceeded() {
        api.sh("git config remote.origin.receivepack 'f() { git receive-pack \"$1\"; exit 1; }; f'");

        TaskReport task = task("api: add a, commit and push to main", "true");

        assertThat(task.outcome()).as(task.reason()).isEqualTo(Outcome.VERIFIED);
        assertThat(api.remoteBranches()).containsEntry("main", api.head());
    }
}
