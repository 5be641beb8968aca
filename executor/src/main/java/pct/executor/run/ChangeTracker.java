package pct.executor.run;

import static java.util.function.Predicate.not;

import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import pct.executor.check.Check;
import pct.executor.git.Commits;
import pct.executor.git.Snapshot;
import pct.executor.git.WorkTree;
import pct.executor.journal.TaskJournal;
import pct.executor.project.RoutingLog;
import pct.executor.report.Changes;
import pct.executor.review.Review;
import pct.executor.review.Weakening;
import pct.executor.terminal.Job;
import pct.executor.undo.Safekeeping;
import pct.router.Wish;

/**
 * Tells the agent's changes from everyone else's. Only what differs across one of the agent's turns counts, so the
 * user's earlier edits and whatever the check writes do not.
 */
final class ChangeTracker {
    private final Assignment assignment;
    private final TaskJournal journal;
    private final Clock clock;
    private final Safekeeping kept;
    private final WorkTree tree;
    private final Commits commits;
    private final Review review;
    private final boolean resumed;
    private final Snapshot origin;
    private final Snapshot start;
    private final Changes inherited;
    private final UsersFiles usersFiles;
    private final IntSupplier told;
    private int toldAtLastLook;
    private Seen seen;

    private record Seen(Snapshot snapshot, Changes changes) {}

    /** Saves the project first, unless an earlier runner has. */
    ChangeTracker(Assignment assignment, Errand errand) {
        this.assignment = assignment;
        this.journal = errand.journal();
        this.clock = errand.toolkit().clock();
        this.kept = new Safekeeping(errand.toolkit().git(), assignment.root(), journal);
        this.tree = kept.tree();
        this.commits = new Commits(errand.toolkit().git(), assignment.root());
        this.review = new Review(errand.toolkit().rules(), assignment.check().map(Check::command));
        this.resumed = kept.hasBegun();
        this.start = kept.before(clock);
        this.origin = kept.starts().get(0);
        // What earlier passes did still counts, for better and for worse.
        this.inherited = journal.changesSoFar();
        this.usersFiles = new UsersFiles(assignment, kept, inherited.files());
        this.seen = new Seen(start, inherited);
        this.told = errand::told;
        this.toldAtLastLook = errand.told();
    }

    /** Runs one turn of the agent and notes what it changed. */
    <T> T during(String name, Job job, Supplier<T> turn) {
        boolean unwatched = hasBegun(name) && !journal.has(name + "/after");
        Snapshot before = journal.step(name + "/before", Snapshot.class, this::lookAgain);
        Optional<Absence> absence = unwatched ? Optional.of(absence(name, job, before)) : Optional.empty();
        T result = turn.get();
        seen = journal.step(name + "/after", Seen.class, () -> see(before, tree.snapshot(), absence));
        toldAtLastLook = told.getAsInt();
        return result;
    }

    boolean hasBegun(String turn) {
        return journal.has(turn + "/before");
    }

    /** Takes stock with no turn. Returns whether the commits of earlier passes are all still there, rebased or not. */
    boolean recount() {
        seen = journal.step("recount", Seen.class, () -> see(start, start, Optional.empty()));
        return changes().commits().size() == inherited.commits().size();
    }

    /** Notes how the task leaves the project. */
    void finish() {
        kept.after(clock, this::lookAgain);
    }

    Changes changes() {
        return seen.changes();
    }

    /** The project as the task first found it. */
    Snapshot origin() {
        return origin;
    }

    /** The project after the agent's last turn, which is what the check was given. */
    Snapshot latest() {
        return seen.snapshot();
    }

    SortedSet<String> usersFiles() {
        return usersFiles.all();
    }

    /** Whether someone else is known to have worked in the project during this pass. */
    boolean wasDisturbed() {
        return kept.isDisturbed();
    }

    /** A check may write files, but it moves no branch. While no runner was there, any change may be someone else's. */
    private Snapshot lookAgain() {
        Snapshot now = !resumed && told.getAsInt() == toldAtLastLook ? latest() : tree.snapshot();
        if (resumed
                ? !now.looksLike(latest())
                : !now.head().equals(latest().head()) || !now.place().equals(latest().place())) {
            kept.noteDisturbance();
        }
        return now;
    }

    private Absence absence(String name, Job job, Snapshot before) {
        Absence latest = Absence.after(job, before, tree, commits);
        Absence all = journal.find(name + "/absence", Absence.class)
                .map(latest::following)
                .orElse(latest);
        if (!all.isUneventful()) {
            journal.put(name + "/absence", all);
            kept.noteDisturbance();
        }
        return all;
    }

    private Seen see(Snapshot before, Snapshot after, Optional<Absence> absence) {
        Set<String> touched = touched(before, after, absence);
        List<String> gained = new ArrayList<>(commits.between(before, after));
        absence.ifPresent(others -> gained.removeAll(others.commits()));
        gained.addAll(changes().commits());
        List<String> made = commits.matching(commits.between(origin, after), gained);
        Set<String> committed = tree.filesOf(made);
        String place = absence.filter(others -> others.found().place().equals(after.place()))
                .map(Absence::place)
                .orElse(after.place());
        return new Seen(
                after,
                new Changes(
                        List.copyOf(touched),
                        after.dirty().stream()
                                .filter(file -> touched.contains(file)
                                        || (committed.contains(file)
                                                && !origin.dirty().contains(file)))
                                .sorted()
                                .toList(),
                        usersFiles.discarded(touched, after),
                        made,
                        usersFiles.swept(made, committed),
                        weakenings(touched, committed, after),
                        changes().gitChanged()
                                || !after.refs().equals(before.refs())
                                || !after.status().equals(before.status()),
                        Optional.of(place).filter(not(before.place()::equals)).or(changes()::switchedTo),
                        !commits.reachable(made, after.head().stream().toList()).isEmpty()));
    }

    private Set<String> touched(Snapshot before, Snapshot after, Optional<Absence> absence) {
        Set<String> touched = new TreeSet<>(tree.changedFiles(before, after));
        absence.ifPresent(others -> {
            touched.removeAll(others.files());
            touched.addAll(tree.changedFiles(others.found(), after));
        });
        if (!changes().files().isEmpty() || !before.equals(origin)) {
            // A later attempt, or the user, may have undone an earlier one's edit.
            Set<String> lasting = tree.changedFiles(start, after);
            if (!start.equals(origin)) {
                inherited.files().forEach(lasting::remove);
                lasting.addAll(tree.changedFiles(origin, after));
            }
            touched.addAll(changes().files());
            touched.retainAll(lasting);
        }
        touched.remove(RoutingLog.FILE);
        return touched;
    }

    /** A file that differs only because an existing commit was checked out is not the agent's writing. */
    private List<Weakening> weakenings(Set<String> touched, Set<String> committed, Snapshot after) {
        List<String> concerned = touched.stream()
                .filter(file -> !assignment.asks(Wish.EDIT_TESTS) && review.concerns(file))
                .filter(file -> committed.contains(file)
                        || after.dirty().contains(file)
                        || origin.dirty().contains(file))
                .toList();
        return concerned.isEmpty() ? List.of() : review.of(kept.edits(concerned));
    }
}
