package pct.executor.undo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Optional;
import org.junit.jupiter.api.Test;
import pct.executor.rig.Checkout;
import pct.executor.rig.InProcess;

class UndoTest extends InProcess {
    @Test
    void theCommitGoesAndTheUsersWorkStays() {
        Checkout api = repo("api").write("notes", "mine").write("README.md", "mine");
        String before = api.git("status --porcelain=v2 --branch");
        agent("echo x > a; git add a; git commit -qm a");
        assertThat(task("api: add a and commit").succeeded()).isTrue();
        undo(false);

        assertThat(api.git("status --porcelain=v2 --branch")).isEqualTo(before);
        assertThat(api.read("README.md")).isEqualTo("mine");
    }

    @Test
    void aLaterEditIsReplacedOnlyByForceAndCanBeHadBack() {
        Checkout api = repo("api");
        agent("echo x > a");
        task("api: add a");
        api.write("a", "later");

        assertThatThrownBy(() -> undo(false)).hasMessageContaining("later edits (a)");
        Optional<Integer> saved = undo(true).get(0).saved();
        assertThat(api.root().resolve("a")).doesNotExist();

        undo(new Undo.Order(project -> true, saved, Optional.empty(), false));
        assertThat(api.read("a")).isEqualTo("later");
    }
}
