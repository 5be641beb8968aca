package pct.executor.undo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import pct.executor.journal.Run;
import pct.executor.report.Outcome;
import pct.executor.report.TaskReport;
import pct.executor.retention.Collector;
import pct.executor.rig.Checkout;
import pct.system.state.PrivateFiles;
import pct.workspace.apply.ContentStore;
import pct.workspace.copy.Slot;
import pct.workspace.copy.WorkspacePool;
import pct.workspace.git.LocalFiles;
import pct.workspace.project.Project;

/** How copies are stored, checked and collected. */
class SavedCopiesTest extends UndoRig {
    @Test
    void aLargeFileIsStoredOnceForAllRunsAndAnEditThatKeepsItsSizeAndTimeIsSeen() {
        Checkout api = repo("api");
        api.sh("head -c 3000000 /dev/urandom > video; cp -p video ~/original");
        inPlace("echo x >> a");
        task("api: add a");
        task("api: add a");
        inPlace("echo damage | dd of=video conv=notrunc; touch -r ~/original video");
        task("api: add a");

        assertThat(copiesOf(LocalFiles.readRaw(home().resolve("original")))).hasSize(1);
        assertThat(files(undo())).containsExactly("video");
        assertThat(api.root().resolve("video")).hasSameBinaryContentAs(home().resolve("original"));
    }

    @Test
    void aDamagedCopyIsNotRestoredAndTheNextRunReplacesIt() {
        Checkout api = repo("api").write("notes", "my notes");
        inPlace("rm notes; echo x > a");
        task("api: tidy up");
        PrivateFiles.write(copiesOf("my notes").get(0), "");
        String after = picture(api);

        assertThatThrownBy(() -> undo(true)).hasMessageContainingAll("notes", "damaged");
        assertThat(picture(api)).isEqualTo(after);

        api.write("notes", "my notes");
        task("api: tidy up");
        undo();
        assertThat(api.read("notes")).isEqualTo("my notes");
    }

    @Test
    void tooLittleRoomStopsTheTaskBeforeItsAgent() throws IOException {
        Checkout api = repo("api");
        try (RandomAccessFile sparse =
                new RandomAccessFile(api.root().resolve("disk.img").toFile(), "rw")) {
            sparse.setLength(home().toFile().getTotalSpace());
        }
        inPlace("echo ran > ~/ran");

        TaskReport report = task("api: add a");

        assertThat(report.outcome()).isEqualTo(Outcome.BLOCKED);
        assertThat(report.reason()).contains("disk.img", "Free some space");
        assertThat(note("ran")).isEmpty();
    }

    @Test
    void whatCannotBeReadStopsTheTaskBeforeItsAgent() {
        Checkout api = repo("api").commit(".gitignore", "data/\n").write("secret", "1");
        api.sh("mkdir -p data/db; chmod 0 secret data/db");
        Assumptions.assumeFalse(Files.isReadable(api.root().resolve("secret")), "root reads every file");
        inPlace("echo ran > ~/ran");

        assertThat(task("api: add a").reason()).contains("data/db, secret", "Make them readable");
        assertThat(note("ran")).isEmpty();
    }

    @Test
    void gcRemovesOnlyTheCopiesThatNoRunLists() {
        Checkout api = repo("api").write("shared", "in both runs").write("old", "in the first run");
        inPlace("rm old");
        task("api: tidy up");
        try (Run first = lastRun()) {
            first.folder().resolve("journal.jsonl").toFile().setLastModified(1000);
        }
        api.sh("ln -s nowhere link");
        inPlace("rm shared link");
        task("api: tidy up");
        // A run that is saving just now has a list, and no journal names its copies yet.
        new ContentStore(user().home(), user().home().runs().resolve("starting"))
                .save(api.write("new", "being saved").root().resolve("new"));
        Collector collector = new Collector(user().home(), user().environment(), clock, warning -> {});

        Collector.Removed preview = collector.preview(Instant.ofEpochSecond(2));
        assertThat(copiesOf("in the first run")).hasSize(1);
        assertThat(collector.collect(Instant.ofEpochSecond(2))).isEqualTo(preview);

        assertThat(copiesOf("in the first run")).isEmpty();
        assertThat(copiesOf("being saved")).hasSize(1);
        assertThat(files(undo())).containsExactly("link", "shared");
    }

    @Test
    void gcRemovesWorkspacesThatHaveBeenIdleForLong() {
        Project project = Project.at(repo("api").root(), user().home());
        WorkspacePool pool = new WorkspacePool(user().home(), user().environment(), Long.MAX_VALUE);
        List<Slot> slots = Stream.of("old", "recent", "busy")
                .map(owner -> pool.lease(project, home().resolve(owner), Optional.empty()))
                .toList();
        pool.release(slots.get(0), home().resolve("old"));
        pool.release(slots.get(1), home().resolve("recent"));
        slots.get(0).folder().resolve("size").toFile().setLastModified(1000);

        Collector.Removed removed = new Collector(user().home(), user().environment(), clock, warning -> {})
                .collect(Instant.ofEpochSecond(2));

        assertThat(removed.workspaces()).isEqualTo(1);
        assertThat(slots).map(slot -> Files.exists(slot.folder())).containsExactly(false, true, true);
    }

    @Test
    void anUndoThatGcHasBeatenSaysSo() {
        repo("api");
        inPlace("echo x > x");
        task("api: tidy up");
        try (Run found = lastRun()) {
            new Collector(user().home(), user().environment(), clock, warning -> {})
                    .collect(Instant.now().plusSeconds(60));

            assertThatThrownBy(found::claimOnceEnded)
                    .hasMessageContaining("`pct gc` has just removed the run " + found.id());
            assertThatThrownBy(found::claim).hasMessageContaining("`pct gc` has just removed");
            assertThat(found.folder()).doesNotExist();
        }
    }

    @Test
    void gcRemovesWhatAKilledGcHasLeft() {
        Path old = PrivateFiles.folder(user().home().runs().resolve("old"));
        Path young = PrivateFiles.folder(user().home().runs().resolve("young"));
        old.toFile().setLastModified(1000);

        new Collector(user().home(), user().environment(), Clock.systemUTC(), warning -> {}).collect(Instant.now());

        assertThat(PrivateFiles.list(user().home().runs())).containsExactly(young);
    }
}
