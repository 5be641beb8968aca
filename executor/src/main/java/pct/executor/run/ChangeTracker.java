package pct.executor.run;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Stream;
import pct.executor.check.Check;
import pct.executor.git.Commits;
import pct.executor.git.Snapshot;
import pct.executor.git.WorkTree;
import pct.executor.journal.TaskJournal;
import pct.executor.project.RoutingLog;
import pct.executor.report.Changes;
import pct.executor.report.Work;
import pct.executor.review.Review;
import pct.executor.review.Weakening;
import pct.executor.undo.Safekeeping;
import pct.router.Wish;

/**
 * Tells the agent's changes from everyone else's. Only what differs across one of the agent's turns counts, so the
 * user's earlier edits and whatever the check writes do not.
 */
final class ChangeTracker {
    private final Assignment assignment;
    private final TaskJournal journal;
    private final Safekeeping kept;
    private final WorkTree tree;
    private final Commits commits;
    private final Review review;
    private final Snapshot origin;
    private Seen seen;

    private record Seen(Snapshot snapshot, Changes changes) {}

    /** {@code origin} is the project as the task first found it. */
    ChangeTracker(Assignment assignment, Errand errand, Safekeeping kept, Snapshot origin) {
        this.assignment = assignment;
        this.journal = errand.journal();
        this.kept = kept;
        this.tree = kept.tree();
        this.commits = new Commits(errand.toolkit().git(), assignment.root());
        this.review = new Review(errand.toolkit().rules(), assignment.check().map(Check::command));
        this.origin = origin;
        // What earlier passes did still counts, for better and for worse.
        this.seen = new Seen(
                origin,
                journal.reports().stream()
                        .flatMap(report -> report.work().stream())
                        .map(Work::changes)
                        .reduce(Changes.NONE, (earlier, later) -> later));
    }

    /** Runs one turn of the agent and notes what it changed. */
    <T> T during(String name, Supplier<T> turn) {
        Snapshot before = journal.step(name + "/before", Snapshot.class, tree::snapshot);
        T result = turn.get();
        seen = journal.step(name + "/after", Seen.class, () -> see(before, tree.snapshot()));
        return result;
    }

    Changes changes() {
        return seen.changes();
    }

    Snapshot origin() {
        return origin;
    }

    /** The project after the agent's last turn, which is what the check was given. */
    Snapshot latest() {
        return seen.snapshot();
    }

    private Seen see(Snapshot before, Snapshot after) {
        Set<String> touched = new TreeSet<>(changes().files());
        touched.addAll(tree.changedFiles(before, after));
        if (!touched.isEmpty() && !before.equals(origin)) {
            // A later attempt may have undone an earlier one's edit.
            touched.retainAll(tree.changedFiles(origin, after));
        }
        touched.remove(RoutingLog.FILE);
        List<String> made = commits.matching(
                commits.between(origin, after),
                Stream.concat(changes().commits().stream(), commits.between(before, after).stream())
                        .toList());
        return new Seen(
                after,
                new Changes(
                        List.copyOf(touched),
                        touched.stream().filter(after.dirty()::contains).toList(),
                        discarded(touched, after),
                        made,
                        swept(made),
                        weakenings(touched, made, after),
                        changes().gitChanged()
                                || !after.refs().equals(before.refs())
                                || !after.status().equals(before.status())));
    }

    /** The files that differed from the commit at first, and that the agent put back to it or removed. */
    private List<String> discarded(Set<String> touched, Snapshot after) {
        List<String> overwritten =
                touched.stream().filter(origin.dirty()::contains).toList();
        if (overwritten.isEmpty()) {
            return overwritten;
        }
        Set<String> surviving = tree.differingFromCommit(origin, after);
        return overwritten.stream().filter(file -> !surviving.contains(file)).toList();
    }

    /** A file that the instruction names is no unrelated one. */
    private List<String> swept(List<String> made) {
        return assignment.mayCommitUsersFiles()
                ? List.of()
                : tree.takenFrom(origin, made).stream()
                        .filter(file -> !assignment.names(file))
                        .toList();
    }

    /** A file that differs only because an existing commit was checked out is not the agent's writing. */
    private List<Weakening> weakenings(Set<String> touched, List<String> made, Snapshot after) {
        List<String> concerned = touched.stream().filter(review::concerns).toList();
        if (concerned.isEmpty() || assignment.asks(Wish.EDIT_TESTS)) {
            return List.of();
        }
        Set<String> committed = tree.filesOf(made);
        return review.of(kept.edits(concerned.stream()
                .filter(file -> committed.contains(file)
                        || after.dirty().contains(file)
                        || origin.dirty().contains(file))
                .toList()));
    }
}
