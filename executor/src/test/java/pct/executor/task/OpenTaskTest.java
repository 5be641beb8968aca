package pct.executor.task;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import pct.executor.report.Outcome;
import pct.executor.report.TaskReport;
import pct.executor.rig.Checkout;
import pct.executor.rig.InProcess;

class OpenTaskTest extends InProcess {
    private static final String OPEN = "api: find out why the login is slow";

    @Test
    void anAnswerWithNoEditIsAnsweredAndNeedsNoCheck() {
        repo("api");
        agent("echo $PCT_TASK_KIND > ~/kind; echo The index is missing.");

        TaskReport report = task(OPEN, "false");

        assertThat(report.outcome()).isEqualTo(Outcome.ANSWERED);
        assertThat(report.work().orElseThrow().checkExitCode()).isEmpty();
        assertThat(note("kind")).isEqualTo("open\n");
    }

    @Test
    void anEditIsCheckedAndDelivered() {
        Checkout api = repo("api");
        agent("echo $PCT_ATTEMPT > index");

        TaskReport report = task(OPEN, "test ! -e index || grep -q 2 index");

        assertThat(report.outcome()).isEqualTo(Outcome.VERIFIED);
        assertThat(api.read("index")).isEqualTo("2\n");
    }

    @Test
    void takingBackAnEditThatFailedIsNoAnswer() {
        repo("api");
        agent("if [ $PCT_ATTEMPT = 1 ]; then echo x > index; else rm -f index; fi");

        assertThat(task(OPEN, "test ! -e index").outcome()).isEqualTo(Outcome.NO_CHANGE);
    }

    @Test
    void anAnswerLeavesTheHeldWorkToGoOnFrom() {
        Checkout api = repo("api");
        agent("echo a > first");
        assertThat(task("api: add a", "test ! -e first").outcome()).isEqualTo(Outcome.FAILED);
        agent("echo It is the cache.");
        assertThat(task(OPEN, "true").outcome()).isEqualTo(Outcome.ANSWERED);
        agent("echo b > second");

        assertThat(task("api: continue", "true").outcome()).isEqualTo(Outcome.VERIFIED);
        assertThat(api.read("first")).isEqualTo("a\n");
    }

    @Test
    void theReportSaysThatANearMissGaveNoConsent() {
        Checkout api = repo("api");
        agent("echo a > work");

        TaskReport report = task("api: fix the login, comit and psuh", "true");

        assertThat(report.warnings()).anyMatch(warning -> warning.contains("`comit, psuh` was not taken"));
        assertThat(api.git("status --short")).contains("?? work");
    }

    @Test
    void silenceWithNoEditIsNoAnswer() {
        repo("api");
        agent("true");

        assertThat(task(OPEN, "true").outcome()).isEqualTo(Outcome.NO_CHANGE);
    }

    @Test
    void aBanOnCommitsIsNotOverriddenByANewBranch() {
        Checkout api = repo("api");
        agent("echo a > work");

        TaskReport report = task("api: add search on a new branch, don't commit", "true");

        assertThat(report.outcome()).isEqualTo(Outcome.BLOCKED);
        assertThat(report.reason()).contains("forbids a commit");
        assertThat(api.git("branch").lines()).hasSize(1);
    }
}
