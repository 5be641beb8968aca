package pct.executor.undo;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import pct.executor.journal.Run;
import pct.executor.journal.TaskJournal;
import pct.executor.rig.Checkout;
import pct.system.state.Json;
import pct.system.state.PrivateFiles;
import pct.workspace.apply.CheckoutUpdate;
import pct.workspace.git.Git;
import pct.workspace.git.WorkTree;

/** Undo of a run whose checkpoint has format 1, which is written here as that release wrote it. */
class FormatOneUndoTest extends UndoRig {
    private Checkout api;
    private String before;
    private Path saved;

    @BeforeEach
    void aStoredRun() {
        api = repo("api").commit(".gitignore", ".env\n").write("笔记", "mine").write(".env", "mine");
        api.sh("git branch side; chmod 644 .gitignore");
        before = picture(api);
        admit("api: add a");
        try (Run run = lastRun()) {
            run.claim();
            TaskJournal journal = run.task(1);
            saved = journal.folder().resolve("saved");
            api.sh(
                    "mkdir -p $0/files $0/git $0/objects/pack; cp 笔记 $0/files/0; cp -p .git/index $0/git; git pack-objects -q --all $0/objects/pack/pack </dev/null"
                            .replace("$0", saved.toString()));
            String checkpoint = """
                    {"head": "HEAD", "branch": "main", "files": [{"path": "NOTES", "permissions": "rw-------"}],
                     "deleted": [], "ignored": [".env"], "unsaved": [], "objects": ["HEAD"]}
                    """;
            journal.put(
                    "checkpoint",
                    Json.parse(checkpoint
                            .replace("HEAD", api.head())
                            .replace("NOTES", Git.raw("笔记"))
                            .getBytes(UTF_8)));
            WorkTree tree = new TaskCheckpoints(services().git(), api.root(), user().home(), journal).tree();
            journal.put("before", new TaskCheckpoints.Observation(clock.instant(), tree.snapshot()));
            api.sh("rm 笔记 .gitignore; echo x > a; git add a .gitignore; git commit -qm a; git branch -qD side");
            journal.put("after", new TaskCheckpoints.Observation(clock.instant(), tree.snapshot()));
        }
        record(1, CheckoutUpdate.NONE);
    }

    @Test
    void itIsUndoneAndBroughtBack() {
        String after = picture(api);

        Undone undone = undo();

        assertThat(files(undone)).containsExactly(".gitignore", "a", "笔记");
        assertThat(picture(api)).isEqualTo(before);
        restore(undone);
        assertThat(picture(api)).isEqualTo(after);
        undo();
        assertThat(picture(api)).isEqualTo(before);
    }

    @Test
    void anyLaterEditNeedsForce() {
        api.write("essay", "later");

        assertThatThrownBy(this::undo).hasMessageContaining("later edits (essay)");
    }

    @Test
    void anEmptiedCopyIsNotRestored() {
        PrivateFiles.write(saved.resolve("files/0"), "");

        assertThatThrownBy(this::undo).hasMessageContainingAll("笔记", "damaged");
    }
}
