package pct.executor.isolated;

import static java.util.function.Predicate.not;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import pct.executor.check.Check;
import pct.executor.review.Review;
import pct.executor.review.Weakening;
import pct.executor.step.Assignment;
import pct.executor.step.TaskContext;
import pct.router.TaskKind;
import pct.router.Wish;
import pct.rules.config.Environment;
import pct.rules.error.ErrorKind;
import pct.rules.error.PctException;
import pct.workspace.change.Change;
import pct.workspace.change.FileTree;
import pct.workspace.change.ObjectStore;
import pct.workspace.change.TextMerge;
import pct.workspace.copy.Baseline;
import pct.workspace.copy.PrivateCopy;
import pct.workspace.copy.ShippingView;
import pct.workspace.git.Git;
import pct.workspace.git.LocalFiles;
import pct.workspace.git.RepoPath;
import pct.workspace.project.Workspace;
import pct.workspace.work.FolderKinds;
import pct.workspace.work.TaskWork;
import pct.workspace.work.TurnReader;

/**
 * The files of one pass's workspace. They are the agent's during a turn, and what would ship during a check or a hook.
 * Each method may be called again after a crash.
 */
final class WorkspaceFiles {
    private final Assignment assignment;
    private final TaskContext context;
    private final PrivateCopy copy;
    private final WorkspaceStart start;
    private Result result;

    /**
     * The work after a turn.
     *
     * @param marked the files that still hold the markers of a conflict with the user's edits
     */
    record Result(TaskWork work, List<Weakening> weakenings, List<RepoPath> marked) {}

    WorkspaceFiles(Assignment assignment, TaskContext context, PrivateCopy copy, WorkspaceStart start, TaskWork work) {
        this.assignment = assignment;
        this.context = context;
        this.copy = copy;
        this.start = start;
        this.result = new Result(work, List.of(), List.of());
    }

    WorkspaceStart start() {
        return start;
    }

    Baseline baseline() {
        return start.baseline();
    }

    Destination destination() {
        return start.destination();
    }

    Result result() {
        return result;
    }

    TaskWork work() {
        return result.work();
    }

    void update(Result newer) {
        result = newer;
    }

    Path folder() {
        return copy.folder();
    }

    FolderKinds kinds() {
        return new FolderKinds(context.services().rules());
    }

    /** The ignored files that the agent wrote by hand, and that would not be delivered. */
    List<RepoPath> ignoredLeftOut() {
        Set<RepoPath> delivered =
                destination().isCheckout() ? work().ignoredFiles().paths() : Set.of();
        return work().unshipped().stream()
                .filter(kinds()::isHandwritten)
                .filter(not(delivered::contains))
                .toList();
    }

    Workspace workspace() {
        return new Workspace(assignment.project(), folder());
    }

    /** The files that this task's agent, or that of a task which it goes on from, has written. */
    Set<RepoPath> agentsPaths() {
        return (assignment.asks(Wish.COMMIT_ALL)
                        ? work().files()
                        : start.included().then(work().files()))
                .paths();
    }

    Environment environment(Environment caller) {
        return copy.environment(caller, baseline());
    }

    /** Fails if the workspace is no longer this task's. */
    PrivateCopy copy() {
        if (!copy.slot().isHeldBy(context.journal().folder())) {
            throw PctException.of(ErrorKind.STORAGE, "workspace.gone", copy.folder());
        }
        return copy;
    }

    /** Gives the agent its own state back, and begins to watch what it writes. */
    void beginTurn() {
        restore();
        copy.startWatching();
    }

    /** Reads what the turn has written, and saves the work. */
    Result endTurn() {
        TurnReader reader = reader();
        TaskWork work = reader.read(work(), start.carried());
        return save(
                work.isEmpty() && assignment.kind() == TaskKind.CHANGE
                        ? work.with(reader.newIgnoredFiles(work))
                        : work);
    }

    /** Held work of which only a part still fits stays saved whole, until an agent has gone on from that part. */
    Result save(TaskWork work) {
        if (!start.conflicts().isEmpty()
                && work.change().equals(start.seed().change())
                && SavedWork.of(context.journal()).isPresent()) {
            return examine(work);
        }
        new SavedWork(
                        destination(),
                        baseline().head(),
                        work,
                        reader().newIgnoredFiles(work),
                        start.included(),
                        copy.slot().folder())
                .saveIn(context.journal(), copy().store(), baseline().knownCommits());
        return examine(work);
    }

    private Result examine(TaskWork work) {
        List<RepoPath> marked = LocalFiles.filesAmong(
                        copy.folder(), work.change().paths())
                .stream()
                .filter(path -> TextMerge.isMarked(path.in(copy.folder())))
                .toList();
        return new Result(work, weakenings(work), marked);
    }

    /** Shows the work on top of all that the workspace started with. Ignored files that would not be delivered are taken away. */
    void showWithUsersWork() {
        Set<RepoPath> delivered = work().ignoredFiles().paths();
        show(
                agentsFiles(),
                work().unshipped().stream().filter(not(delivered::contains)).toList(),
                baseline().head());
    }

    /** Shows the files of a commit or a tree, with HEAD at a commit. */
    void show(Optional<String> tree, Change more, Optional<String> head) {
        show(copy().filesOf(tree, baseline()).with(more), work().unshipped(), head);
    }

    private void show(FileTree files, List<RepoPath> hidden, Optional<String> head) {
        restore();
        ShippingView view = new ShippingView(copy);
        view.hide(hidden);
        view.show(
                files,
                agentsFiles().changeTo(files).paths(),
                new PrivateCopy.Start(head, destination().branch().or(baseline()::branch)),
                baseline().refs());
    }

    private TurnReader reader() {
        return new TurnReader(copy(), baseline(), context.services().git(), kinds(), assignment::names);
    }

    private void restore() {
        ShippingView view = new ShippingView(copy());
        if (view.isShowing()) {
            view.restore(agentsFiles(), kinds()::isToolOutput);
        }
    }

    private FileTree agentsFiles() {
        return copy().files(baseline()).with(work().change());
    }

    /** A file that differs only because another branch was merged is not the agent's writing. */
    private List<Weakening> weakenings(TaskWork work) {
        ObjectStore store = copy().store();
        Review review =
                new Review(context.services().rules(), assignment.check().map(Check::command));
        List<FileTree> merged = work.git().merged().stream()
                .map(name -> store.list(store.git().commit(store.root(), name)))
                .toList();
        return review.of(work.change().files().stream()
                .filter(file -> !assignment.asks(Wish.EDIT_TESTS)
                        && review.concerns(file.path().toString()))
                .filter(file ->
                        merged.stream().noneMatch(tree -> tree.get(file.path()).equals(file.after())))
                .map(file -> new Review.Edit(
                        file.path().toString(),
                        file.before().flatMap(store::read).map(Git::text),
                        file.after().flatMap(store::read).map(Git::text)))
                .toList());
    }
}
