package pct.executor.undo;

import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import pct.checks.review.Edit;
import pct.executor.journal.TaskJournal;
import pct.system.state.Ids;
import pct.system.state.StateHome;
import pct.workspace.apply.ContentStore;
import pct.workspace.checkpoint.Checkpoint;
import pct.workspace.checkpoint.CheckpointReader;
import pct.workspace.checkpoint.Checkpoints;
import pct.workspace.checkpoint.Difference;
import pct.workspace.checkpoint.FormatOneCheckpoint;
import pct.workspace.git.Git;
import pct.workspace.git.RepoPath;
import pct.workspace.git.Snapshot;
import pct.workspace.git.WorkTree;
import pct.workspace.work.FolderKinds;

/** What is kept of a task that works in place: for each pass a checkpoint, what the pass changed, and snapshots. */
public final class TaskCheckpoints {
    private static final String CHECKPOINT = "saved";
    private static final String FORMAT_ONE_CHECKPOINT = "checkpoint";
    private static final String DIFFERENCE = "difference";
    private static final String BEFORE = "before";
    private static final String AFTER = "after";
    private static final String DISTURBED = "disturbed";
    private static final String RESUMED = "resumed";

    private final Checkpoints project;
    private final TaskJournal journal;
    private final WorkTree tree;

    /** One pass that has begun. */
    final class Span {
        private final int pass;
        private final Observation before;

        private Span(int pass, Observation before) {
            this.pass = pass;
            this.before = before;
        }

        int pass() {
            return pass;
        }

        Observation before() {
            return before;
        }

        /** Absent if nobody saw the pass end. */
        Optional<Snapshot> after() {
            return journal.inPass(pass, AFTER, Observation.class).map(Observation::snapshot);
        }

        /** Absent if nobody saw the pass end, or its checkpoint has format 1. */
        Optional<Difference> difference() {
            return journal.inPass(pass, DIFFERENCE, Difference.class);
        }

        Optional<FormatOneCheckpoint> formatOne() {
            return journal.inPass(pass, FORMAT_ONE_CHECKPOINT, FormatOneCheckpoint.class)
                    .filter(any -> saved().isEmpty());
        }

        Checkpoint checkpoint() {
            return saved().orElseGet(
                            () -> formatOne().orElseThrow().migrate(project, folder(), Map.of(), path -> false));
        }

        Path folder() {
            return folderOf(pass);
        }

        /** Whether someone else is known to have worked in the project during it. */
        boolean wasDisturbed() {
            return journal.inPass(pass, DISTURBED, Boolean.class).isPresent();
        }

        /** Whether it had no runner for a while. */
        boolean wasResumed() {
            return journal.inPass(pass, RESUMED, Boolean.class).isPresent();
        }

        private Optional<Checkpoint> saved() {
            return journal.inPass(pass, CHECKPOINT, Checkpoint.class);
        }
    }

    /** A project as it was seen at some time. */
    record Observation(Instant at, Snapshot snapshot) {}

    public TaskCheckpoints(Git git, Path root, StateHome home, TaskJournal journal) {
        Path runFolder = Objects.requireNonNull(journal.folder().getParent());
        this.project = new Checkpoints(git, root, home, new ContentStore(home, runFolder));
        this.journal = journal;
        // One folder for the whole run, so that the snapshots of different tasks can be compared.
        this.tree = new WorkTree(git, root, runFolder.resolve("snapshots").resolve(Ids.of(root.toString())));
    }

    static boolean holdsAnything(TaskJournal journal) {
        return journal.inEachPass(BEFORE, Observation.class).findAny().isPresent();
    }

    public boolean hasBegun() {
        return journal.has(BEFORE);
    }

    /** Saves the project, unless that has been done, and returns it as this pass found it. */
    public Snapshot before(Clock clock, FolderKinds kinds) {
        if (!hasBegun()) {
            journal.put(CHECKPOINT, project.save(kinds, folderOf(journal.pass())));
            journal.put(BEFORE, new Observation(clock.instant(), tree.snapshot()));
        } else if (!journal.has(DIFFERENCE)) {
            journal.step(RESUMED, Boolean.class, () -> true);
        }
        Span span = spans().get(spans().size() - 1);
        tree.borrow(span.checkpoint().objects());
        return span.before().snapshot();
    }

    /** Notes how the pass leaves the project. */
    public void after(Clock clock, FolderKinds kinds, Supplier<Snapshot> look) {
        journal.step(AFTER, Observation.class, () -> {
            Observation observation = new Observation(clock.instant(), look.get());
            journal.find(CHECKPOINT, Checkpoint.class)
                    .ifPresent(checkpoint -> journal.step(
                            DIFFERENCE, Difference.class, () -> project.since(checkpoint, Optional.of(kinds))));
            return observation;
        });
    }

    /** The project as each pass found it, oldest first. */
    public List<Snapshot> starts() {
        return spans().stream().map(span -> span.before().snapshot()).toList();
    }

    public void noteDisturbance() {
        journal.step(DISTURBED, Boolean.class, () -> true);
    }

    public boolean isDisturbed() {
        return journal.has(DISTURBED);
    }

    public WorkTree tree() {
        return tree;
    }

    /** The files and folders that git ignored before any of the passes. */
    public List<RepoPath> ignored() {
        return spans().stream()
                .flatMap(span -> span.checkpoint().ignored().stream())
                .toList();
    }

    /** The ignored files that this pass has changed or removed, once it has ended. Logs and the like are left out. */
    public List<RepoPath> replacedIgnoredFiles() {
        List<RepoPath> ignored = journal.find(DIFFERENCE, Difference.class).stream()
                .flatMap(difference -> difference.files().stream())
                .filter(file -> file.kind() == Difference.Kind.IGNORED)
                .map(Difference.ChangedFile::path)
                .toList();
        if (ignored.isEmpty()) {
            return ignored;
        }
        CheckpointReader before = new CheckpointReader(
                project, journal.find(CHECKPOINT, Checkpoint.class).orElseThrow());
        return ignored.stream().filter(before::hasCopyOf).toList();
    }

    /** These files, before the task and now. */
    public List<Edit> edits(Collection<String> files) {
        CheckpointReader first = first();
        return files.stream()
                .map(file -> new Edit(file, first.text(RepoPath.of(file)), first.textNow(RepoPath.of(file))))
                .toList();
    }

    /** Makes these files of a copy of the project as they were before the task. */
    public void revertIn(Path copy, Collection<String> files, Path scratch) {
        first().writeInto(copy, files.stream().map(RepoPath::of).toList(), scratch);
    }

    private CheckpointReader first() {
        return new CheckpointReader(project, spans().get(0).checkpoint());
    }

    List<Span> spans() {
        return IntStream.rangeClosed(1, journal.pass())
                .boxed()
                .flatMap(pass ->
                        journal.inPass(pass, BEFORE, Observation.class).stream().map(before -> new Span(pass, before)))
                .toList();
    }

    private Path folderOf(int pass) {
        return journal.folderOf(pass).resolve("saved");
    }
}
