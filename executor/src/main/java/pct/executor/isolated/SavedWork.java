package pct.executor.isolated;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import pct.executor.journal.TaskJournal;
import pct.executor.report.Placement;
import pct.workspace.change.Change;
import pct.workspace.change.ObjectStore;
import pct.workspace.change.Patch;
import pct.workspace.git.Git;
import pct.workspace.work.TaskWork;

/**
 * A task's latest work, kept in its run's folder so that it outlives the workspace.
 *
 * @param head the commit that the work started from
 * @param newIgnoredFiles which do not ship, and which an agent that goes on may need
 * @param included uncommitted work that the task builds on, and that belongs in its commit
 * @param slot where the workspace was
 * @param whole that work and the task's change as one
 * @param isReply whether the included work is the task's own, from before a reply
 */
record SavedWork(
        Destination destination,
        Optional<String> head,
        TaskWork work,
        Change newIgnoredFiles,
        Change included,
        Path slot,
        Change whole,
        boolean isReply) {
    private static final String KEY = "work";

    SavedWork {
        // Older journals have no such key.
        whole = requireNonNullElse(whole, included.then(work.change()));
    }

    /** The change that the user is shown. */
    Change shown() {
        return isReply ? whole.then(work.ignoredFiles()) : work.files();
    }

    /** Makes it the latest again. Its contents are in the store already. */
    void restoreIn(TaskJournal journal, Placement placement) {
        journal.putLasting(KEY, this);
        journal.note(placement);
    }

    static Optional<SavedWork> of(TaskJournal journal) {
        return journal.findLasting(KEY, SavedWork.class);
    }

    /** Holds the contents of all that a task has saved. */
    static ObjectStore storeOf(TaskJournal journal, Git git, Path root) {
        return new ObjectStore(git, root, folderOf(journal));
    }

    /** The objects of that store, for another to borrow. Unlike opening it, this writes nothing. */
    static Path objectsOf(TaskJournal journal) {
        return ObjectStore.objectsIn(folderOf(journal));
    }

    private static Path folderOf(TaskJournal journal) {
        return journal.folder().resolve("work");
    }

    /** The contents are flushed before the journal names them. */
    void saveIn(TaskJournal journal, ObjectStore from, Collection<String> knownCommits) {
        Path packs = objectsOf(journal).resolve("pack");
        Set<String> contents = new HashSet<>(work.contents());
        contents.addAll(included.contents());
        contents.addAll(whole.contents());
        contents.addAll(newIgnoredFiles.contents());
        from.pack(from.present(contents), List.of(), packs);
        List<String> commits = Stream.concat(work.git().head().stream(), work.git().submodules().values().stream())
                .toList();
        if (!commits.isEmpty()) {
            from.pack(commits, from.present(knownCommits), packs);
        }
        journal.putLasting(KEY, this);
        journal.note(Placement.undelivered(
                work.isEmpty() ? Placement.State.EMPTY : Placement.State.HELD, new Patch(from, shown()).stat()));
    }
}
