package pct.executor.undo;

import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import pct.executor.git.Checkpoint;
import pct.executor.git.Git;
import pct.executor.git.Snapshot;
import pct.executor.git.Vault;
import pct.executor.git.WorkTree;
import pct.executor.journal.TaskJournal;
import pct.executor.review.Review;
import pct.executor.store.Ids;

/** What is kept of one task's project: a checkpoint from before it, and digests from around each of its passes. */
public final class Safekeeping {
    private static final String CHECKPOINT = "checkpoint";
    private static final String ORIGIN = "origin";
    private static final String BEFORE = "before";
    private static final String AFTER = "after";

    private final TaskJournal journal;
    private final Vault vault;
    private final WorkTree tree;

    /** {@code after} is absent if nobody saw the pass end. */
    record Span(Sight before, Optional<Sight> after) {}

    /** A project as it was seen at some time. */
    record Sight(Instant at, Snapshot snapshot) {}

    public Safekeeping(Git git, Path root, TaskJournal journal) {
        this.journal = journal;
        this.vault = new Vault(git, root, journal.folder().resolve("saved"));
        // One folder for the whole run, so that the snapshots of different tasks can be compared.
        this.tree = new WorkTree(
                git, root, journal.folder().resolveSibling("snapshots").resolve(Ids.of(root.toString())));
    }

    /** Saves the project, unless that has been done, and returns it as the task first found it. */
    public Snapshot before(Clock clock) {
        Sight sight = journal.step(BEFORE, Sight.class, () -> new Sight(clock.instant(), tree.snapshot()));
        journal.once(CHECKPOINT, Checkpoint.class, vault::save);
        tree.borrowFrom(vault);
        return journal.once(ORIGIN, Snapshot.class, sight::snapshot);
    }

    public void after(Clock clock) {
        journal.step(AFTER, Sight.class, () -> new Sight(clock.instant(), tree.snapshot()));
    }

    public WorkTree tree() {
        return tree;
    }

    /** These files, before the task and now. */
    public List<Review.Edit> edits(List<String> files) {
        return checkpoint().stream()
                .flatMap(checkpoint -> files.stream()
                        .map(file -> new Review.Edit(file, vault.text(checkpoint, file), vault.textNow(file))))
                .toList();
    }

    Vault vault() {
        return vault;
    }

    Optional<Checkpoint> checkpoint() {
        return journal.findOnce(CHECKPOINT, Checkpoint.class);
    }

    List<Span> spans() {
        List<Optional<Sight>> befores = journal.inEachPass(BEFORE, Sight.class);
        List<Optional<Sight>> afters = journal.inEachPass(AFTER, Sight.class);
        return IntStream.range(0, befores.size())
                .boxed()
                .flatMap(pass -> befores.get(pass).map(before -> new Span(before, afters.get(pass))).stream())
                .toList();
    }
}
