package pct.executor.undo;

import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import pct.executor.journal.TaskJournal;
import pct.executor.review.Review;
import pct.system.state.Ids;
import pct.workspace.git.Checkpoint;
import pct.workspace.git.CheckpointFolder;
import pct.workspace.git.Git;
import pct.workspace.git.Snapshot;
import pct.workspace.git.WorkTree;

/** What is kept of one task's project: a checkpoint from before each of its passes, and digests from around them. */
public final class TaskCheckpoints {
    private static final String CHECKPOINT = "checkpoint";
    private static final String BEFORE = "before";
    private static final String AFTER = "after";
    private static final String DISTURBED = "disturbed";

    private final Git git;
    private final Path root;
    private final TaskJournal journal;
    private final WorkTree tree;

    /**
     * One pass of a task.
     *
     * @param name the task's number and the pass's, as {@code 2.1}
     * @param after absent if nobody saw the pass end
     * @param disturbed whether someone else worked in the project during it
     */
    record Span(
            String name,
            CheckpointFolder copies,
            Checkpoint checkpoint,
            Observation before,
            Optional<Observation> after,
            boolean disturbed) {}

    /** A project as it was seen at some time. */
    record Observation(Instant at, Snapshot snapshot) {}

    public TaskCheckpoints(Git git, Path root, TaskJournal journal) {
        this.git = git;
        this.root = root;
        this.journal = journal;
        // One folder for the whole run, so that the snapshots of different tasks can be compared.
        this.tree = new WorkTree(
                git, root, journal.folder().resolveSibling("snapshots").resolve(Ids.of(root.toString())));
    }

    static boolean holdsAnything(TaskJournal journal) {
        return journal.inEachPass(BEFORE, Observation.class).findAny().isPresent();
    }

    public boolean hasBegun() {
        return journal.has(BEFORE);
    }

    /** Saves the project, unless that has been done, and returns it as this pass found it. */
    public Snapshot before(Clock clock) {
        CheckpointFolder copies = copies(journal.pass());
        if (!hasBegun()) {
            Observation observation = new Observation(clock.instant(), tree.snapshot());
            journal.put(CHECKPOINT, copies.save());
            journal.put(BEFORE, observation);
        }
        tree.borrowFrom(copies);
        return journal.find(BEFORE, Observation.class).orElseThrow().snapshot();
    }

    public void after(Clock clock, Supplier<Snapshot> look) {
        journal.step(AFTER, Observation.class, () -> new Observation(clock.instant(), look.get()));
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

    /** What git ignored before any of the passes. A folder ends in a slash. */
    public List<String> ignored() {
        return spans().stream()
                .flatMap(span -> span.checkpoint().ignoredPaths().stream())
                .toList();
    }

    /** These files, before the task and now. */
    public List<Review.Edit> edits(List<String> files) {
        Span first = spans().get(0);
        return files.stream()
                .map(file -> new Review.Edit(
                        file,
                        first.copies().text(first.checkpoint(), file),
                        first.copies().textNow(file)))
                .toList();
    }

    List<Span> spans() {
        return IntStream.rangeClosed(1, journal.pass())
                .boxed()
                .flatMap(pass -> journal.inPass(pass, BEFORE, Observation.class).stream()
                        .map(before -> new Span(
                                journal.number() + "." + pass,
                                copies(pass),
                                journal.inPass(pass, CHECKPOINT, Checkpoint.class)
                                        .orElseThrow(),
                                before,
                                journal.inPass(pass, AFTER, Observation.class),
                                journal.inPass(pass, DISTURBED, Boolean.class).isPresent())))
                .toList();
    }

    private CheckpointFolder copies(int pass) {
        return new CheckpointFolder(git, root, journal.folderOf(pass).resolve("saved"));
    }
}
