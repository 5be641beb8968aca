package pct.executor.isolated;

import static java.util.function.Predicate.not;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import pct.checks.setup.Ecosystem;
import pct.executor.journal.TaskJournal;
import pct.executor.report.Placement;
import pct.executor.step.Assignment;
import pct.executor.step.TaskContext;
import pct.executor.step.WorkFolder;
import pct.router.TaskKind;
import pct.router.Wish;
import pct.rules.Rules;
import pct.rules.config.Environment;
import pct.rules.error.ErrorKind;
import pct.rules.error.PctException;
import pct.workspace.change.Change;
import pct.workspace.change.FileTree;
import pct.workspace.change.Merger;
import pct.workspace.change.TextMerge;
import pct.workspace.copy.Baseline;
import pct.workspace.copy.PrivateCopy;
import pct.workspace.copy.ShippingView;
import pct.workspace.git.GitFolders;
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
     * @param conflicted the files in which git's own markers are left
     * @param unfinished whether the agent has left a merge or a rebase under way
     * @param restored the folders of packages that it wrote, and that are the checkout's again
     */
    record Result(
            TaskWork work,
            List<RepoPath> marked,
            List<RepoPath> conflicted,
            boolean unfinished,
            List<RepoPath> restored) {}

    /** The task's work as a reply found it. A reply that changes nothing leaves that as it is. */
    record Before(SavedWork saved, Placement placement) {
        static final String STEP = "before-reply";
    }

    WorkspaceFiles(Assignment assignment, TaskContext context, PrivateCopy copy, WorkspaceStart start, TaskWork work) {
        this.assignment = assignment;
        this.context = context;
        this.copy = copy;
        this.start = start;
        this.result = new Result(work, List.of(), List.of(), false, List.of());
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

    TaskJournal journal() {
        return context.journal();
    }

    Rules rules() {
        return context.services().rules();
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
                .filter(path -> !Ecosystem.isLockfile(path.toString()))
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
        return copy.environment(caller, baseline().python());
    }

    WorkFolder workFolder() {
        return new WorkFolder(workspace(), environment(context.services().environment()), copy.supportingFolders());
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
        List<RepoPath> restored = new ArrayList<>();
        TaskWork work = reader.read(work(), start.carried(), restored::add);
        Result saved =
                save(work.isEmpty() && assignment.kind().mayEdit() ? work.with(reader.newIgnoredFiles(work)) : work);
        boolean unfinished = GitFolders.from(folder().resolve(".git")).hasOperationUnderWay()
                && !(destination().isCheckout() && GitFolders.of(copy.root()).hasOperationUnderWay());
        return new Result(saved.work(), saved.marked(), saved.conflicted(), unfinished, restored);
    }

    /** Takes into the work the lockfiles that an install has written. */
    Result withLockfiles() {
        FolderKinds kinds = kinds();
        List<RepoPath> lockfiles = copy().touched().files().stream()
                .filter(path -> isLockfile(path, kinds))
                .toList();
        Result saved = save(reader().withLockfiles(work(), lockfiles));
        return new Result(saved.work(), saved.marked(), saved.conflicted(), result.unfinished(), result.restored());
    }

    /** Undoes an install's edits of the project's files. What else it has made stays, and is no part of the work. */
    void endInstall() {
        ShippingView view = new ShippingView(copy());
        FolderKinds kinds = kinds();
        if (view.isShowing()) {
            view.restore(agentsFiles(), path -> !isLockfile(path, kinds));
        }
        copy.startWatching();
    }

    private static boolean isLockfile(RepoPath path, FolderKinds kinds) {
        return Ecosystem.isLockfile(path.toString()) && !kinds.isDependency(path);
    }

    /** Held work of which only a part still fits stays saved whole, until an agent has gone on from that part. */
    Result save(TaskWork work) {
        if (!start.conflicts().isEmpty()
                && work.change().equals(start.seed().change())
                && SavedWork.of(context.journal()).isPresent()) {
            return examine(work);
        }
        TaskJournal journal = context.journal();
        Optional<Before> kept = journal.find(Before.STEP, Before.class)
                .filter(before -> assignment.kind() == TaskKind.READ_ONLY
                        || (work.isEmpty() && before.placement().state() != Placement.State.HELD));
        if (kept.isPresent()) {
            kept.get().saved().restoreIn(journal, kept.get().placement());
            return examine(work);
        }
        new SavedWork(
                        destination(),
                        baseline().head(),
                        work,
                        reader().newIgnoredFiles(work),
                        start.included(),
                        copy.slot().folder(),
                        new Merger(copy().store()).join(start.included(), work.change()),
                        assignment.followsUp() && !assignment.asks(Wish.COMMIT_ALL))
                .saveIn(context.journal(), copy().store(), baseline().knownCommits());
        return examine(work);
    }

    private Result examine(TaskWork work) {
        List<RepoPath> marked = LocalFiles.filesAmong(
                        copy.folder(), work.change().paths())
                .stream()
                .filter(path -> TextMerge.isMarked(path.in(copy.folder())))
                .toList();
        return new Result(
                work,
                marked,
                new WorkspaceEdits(assignment, context.services().rules(), copy(), start, work).conflicted(),
                false,
                List.of());
    }

    /** Shows the work on top of all that the workspace started with. Ignored files that would not be delivered are taken away. */
    void showWithUsersWork(Change more) {
        Set<RepoPath> delivered = work().ignoredFiles().paths();
        show(
                agentsFiles().with(more),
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
        Change earlier = assignment.asks(Wish.COMMIT_ALL)
                ? Change.NONE
                : start.included().only(not(start.editedSince()::contains));
        return new TurnReader(copy(), baseline(), earlier, context.services().git(), kinds(), assignment::names);
    }

    private void restore() {
        ShippingView view = new ShippingView(copy());
        if (view.isShowing()) {
            view.restore(agentsFiles(), kinds()::isToolOutput);
        }
    }

    FileTree agentsFiles() {
        return copy().files(baseline()).with(work().change());
    }
}
