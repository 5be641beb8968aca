package pct.executor.inplace;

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
import pct.executor.journal.TaskJournal;
import pct.executor.report.Changes;
import pct.executor.step.Assignment;
import pct.executor.step.TaskContext;
import pct.executor.undo.TaskCheckpoints;
import pct.terminal.engine.Job;
import pct.workspace.git.Commits;
import pct.workspace.git.RepoPath;
import pct.workspace.git.Snapshot;
import pct.workspace.git.WorkTree;
import pct.workspace.project.RoutingLog;
import pct.workspace.work.FolderKinds;

/**
 * Tells the agent's changes from everyone else's. Only what differs across one of the agent's turns counts, so the
 * user's earlier edits and whatever the check writes do not.
 */
public final class ChangeTracker {
    private final Assignment assignment;
    private final TaskJournal journal;
    private final Clock clock;
    private final FolderKinds kinds;
    private final TaskCheckpoints checkpoints;
    private final WorkTree tree;
    private final Commits commits;

    private final boolean resumed;
    private final Snapshot origin;
    private final Snapshot start;
    private final Changes inherited;
    private final UsersFiles usersFiles;
    private final IntSupplier activities;
    private int activitiesAtLastSnapshot;
    private Seen seen;

    private record Seen(Snapshot snapshot, Changes changes) {}

    /** Saves the project first, unless an earlier runner has. */
    public ChangeTracker(Assignment assignment, TaskContext context) {
        this.assignment = assignment;
        this.journal = context.journal();
        this.clock = context.services().clock();
        this.kinds = new FolderKinds(context.services().rules());
        this.checkpoints = new TaskCheckpoints(
                context.services().git(),
                assignment.project().root(),
                context.services().home(),
                journal);
        this.tree = checkpoints.tree();
        this.commits =
                new Commits(context.services().git(), assignment.project().root());

        this.resumed = checkpoints.hasBegun();
        this.start = checkpoints.before(clock, kinds);
        this.origin = checkpoints.starts().get(0);
        // What earlier passes did still counts, for better and for worse.
        this.inherited = journal.changesSoFar();
        this.usersFiles = new UsersFiles(assignment, checkpoints, inherited.files());
        this.seen = new Seen(start, inherited);
        this.activities = context::activities;
        this.activitiesAtLastSnapshot = context.activities();
    }

    /** Runs one turn of the agent and notes what it changed. */
    public <T> T during(String name, Job job, Supplier<T> turn) {
        boolean unwatched = hasBegun(name) && !journal.has(name + "/after");
        Snapshot before = journal.step(name + "/before", Snapshot.class, this::lookAgain);
        Optional<UnwatchedChanges> unwatchedChanges =
                unwatched ? Optional.of(unwatchedChanges(name, job, before)) : Optional.empty();
        T result = turn.get();
        seen = journal.step(name + "/after", Seen.class, () -> see(before, tree.snapshot(), unwatchedChanges));
        activitiesAtLastSnapshot = activities.getAsInt();
        return result;
    }

    public boolean hasBegun(String turn) {
        return journal.has(turn + "/before");
    }

    /** Takes stock with no turn. Returns whether the commits of earlier passes are all still there, rebased or not. */
    public boolean recount() {
        seen = journal.step("recount", Seen.class, () -> see(start, start, Optional.empty()));
        return changes().commits().size() == inherited.commits().size();
    }

    /** Notes how the task leaves the project. */
    public void finish() {
        checkpoints.after(clock, kinds, this::lookAgain);
    }

    public Changes changes() {
        return seen.changes();
    }

    /** The project as the task first found it. */
    public Snapshot origin() {
        return origin;
    }

    /** The project after the agent's last turn, which is what the check was given. */
    public Snapshot latest() {
        return seen.snapshot();
    }

    public SortedSet<String> usersFiles() {
        return usersFiles.all();
    }

    /** The files with uncommitted work of the user's that the task's commits include, and were allowed to. */
    public List<String> takenAlong() {
        Set<String> files = usersFiles.all();
        if (!files.isEmpty()) {
            files.retainAll(tree.filesOf(changes().commits()));
            changes().swept().forEach(files::remove);
            changes().discarded().forEach(files::remove);
        }
        return List.copyOf(files);
    }

    /** The ignored files that were changed or removed, and that the instruction does not name. Call {@link #finish} first. */
    public List<String> replacedIgnoredFiles() {
        return checkpoints.replacedIgnoredFiles().stream()
                .map(RepoPath::toString)
                .filter(not(assignment::names))
                .toList();
    }

    TaskCheckpoints checkpoints() {
        return checkpoints;
    }

    /** The changed files, without those that differ only because an existing commit was checked out or merged. */
    List<String> ownFiles() {
        Set<String> committed = committedFiles();
        return changes().files().stream()
                .filter(file -> committed.contains(file)
                        || latest().dirty().contains(file)
                        || origin.dirty().contains(file))
                .toList();
    }

    /** The files that the task's commits change, which may be the user's own. */
    Set<String> committedFiles() {
        return commits.writtenBy(changes().commits());
    }

    /** Whether someone else is known to have worked in the project during this pass. */
    public boolean wasDisturbed() {
        return checkpoints.isDisturbed();
    }

    /** A check may write files, but it moves no branch. While no runner was there, any change may be someone else's. */
    private Snapshot lookAgain() {
        Snapshot now = !resumed && activities.getAsInt() == activitiesAtLastSnapshot ? latest() : tree.snapshot();
        if (resumed
                ? !now.looksLike(latest())
                : !now.head().equals(latest().head()) || !now.branchOrHead().equals(latest().branchOrHead())) {
            checkpoints.noteDisturbance();
        }
        return now;
    }

    private UnwatchedChanges unwatchedChanges(String name, Job job, Snapshot before) {
        UnwatchedChanges latest = UnwatchedChanges.after(job, before, tree, commits);
        UnwatchedChanges all = journal.find(name + "/absence", UnwatchedChanges.class)
                .map(latest::following)
                .orElse(latest);
        if (!all.isUneventful()) {
            journal.put(name + "/absence", all);
            checkpoints.noteDisturbance();
        }
        return all;
    }

    private Seen see(Snapshot before, Snapshot after, Optional<UnwatchedChanges> unwatchedChanges) {
        Set<String> touched = touched(before, after, unwatchedChanges);
        List<String> gained = new ArrayList<>(commits.between(before, after));
        unwatchedChanges.ifPresent(others -> gained.removeAll(others.commits()));
        gained.addAll(changes().commits());
        List<String> made = commits.matching(commits.between(origin, after), gained);
        Set<String> committed = tree.filesOf(made);
        String branchOrHead = unwatchedChanges
                .filter(others -> others.found().branchOrHead().equals(after.branchOrHead()))
                .map(UnwatchedChanges::branchOrHead)
                .orElse(after.branchOrHead());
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
                        changes().gitChanged()
                                || !after.refs().equals(before.refs())
                                || !after.status().equals(before.status()),
                        Optional.of(branchOrHead)
                                .filter(not(before.branchOrHead()::equals))
                                .or(changes()::switchedTo),
                        !commits.reachable(made, after.head().stream().toList()).isEmpty()));
    }

    private Set<String> touched(Snapshot before, Snapshot after, Optional<UnwatchedChanges> unwatchedChanges) {
        Set<String> touched = new TreeSet<>(tree.changedFiles(before, after));
        unwatchedChanges.ifPresent(others -> {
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
}
