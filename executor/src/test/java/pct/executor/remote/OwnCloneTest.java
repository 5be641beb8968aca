package pct.executor.remote;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Instant;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pct.executor.report.Outcome;
import pct.executor.report.TaskReport;
import pct.executor.rig.Checkout;
import pct.executor.rig.InProcess;

class OwnCloneTest extends InProcess {
    private Checkout elsewhere;
    private String url;

    @BeforeEach
    void aRepositoryThatIsNotAmongTheProjects() {
        elsewhere = repo("hidden/deep/api").withRemote();
        url = "file://" + elsewhere.remote();
        agent("echo line >> work.txt");
    }

    @Test
    void eachTaskStartsFromTheRemoteAsItIsNowAndPushesItsBranch() {
        assertThat(only(batch(1, entry(url, "add a line and push to feat/a"))).outcome())
                .isEqualTo(Outcome.UNVERIFIED);
        elsewhere.commit("newer.txt", "x").git("push -q");
        elsewhere.git("-C " + elsewhere.remote() + " branch -m main trunk");

        batch(1, entry(url, "add a line and push to feat/b"));

        assertThat(elsewhere.pushedFiles("feat/b")).containsExactly("README.md", "newer.txt", "work.txt");
    }

    @ParameterizedTest
    @ValueSource(strings = {"add a line", "add a line and commit", "add a line and push to main"})
    void workThatWouldStayInItsCheckoutIsRefusedBeforeItIsCloned(String instruction) {
        assertThatThrownBy(() -> batch(1, entry(url, instruction))).hasMessageContaining("a branch or a pull request");
        assertThat(user().home().clones()).doesNotExist();
    }

    @Test
    void aUrlWithAPasswordIsRefusedAndNotRepeated() {
        TaskReport task =
                only(batch(1, entry("https://dev:hunter2@git.example.invalid/a/b.git", "add a line and open a PR")));

        assertThat(task.outcome()).isEqualTo(Outcome.INVALID_PROJECT);
        assertThat(task.toString()).contains("password").doesNotContain("hunter2");
    }

    @Test
    void aCloneWithAnUnpushedBranchIsNotCollected() {
        batch(1, entry(url, "add a line on a new branch"));

        OwnClone.removeIdle(user().home(), Instant.now().plusSeconds(60), user().environment(), Set::of);

        assertThat(user().home().clones()).isNotEmptyDirectory();
    }

    private static String entry(String project, String instruction) {
        return "- {project: '%s', instruction: %s}".formatted(project, instruction);
    }
}
