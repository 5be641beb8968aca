package pct.executor.inplace;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.Supplier;
import pct.checks.Check;
import pct.checks.review.Edit;
import pct.checks.review.Originals;
import pct.executor.check.CheckViews;
import pct.executor.check.SideCopy;
import pct.executor.journal.TaskJournal;
import pct.executor.step.Assignment;
import pct.executor.step.StepRunner;
import pct.executor.step.TaskContext;
import pct.executor.step.WorkFolder;
import pct.router.TaskKind;
import pct.router.Wish;
import pct.system.state.PrivateFiles;
import pct.workspace.git.Git;
import pct.workspace.git.LocalFiles;
import pct.workspace.git.RepoPath;
import pct.workspace.mirror.Stamp;
import pct.workspace.work.FolderKinds;

/** What a check sees of a task in place: the checkout as it is, and for any other state a copy. */
final class CheckoutViews implements CheckViews {
    private final Assignment assignment;
    private final TaskContext context;
    private final StepRunner steps;
    private final ChangeTracker tracker;
    private final Path root;
    private List<String> touchedPackages = List.of();

    private record Folders(List<String> names) {}

    CheckoutViews(Assignment assignment, TaskContext context, StepRunner steps, ChangeTracker tracker) {
        this.assignment = assignment;
        this.context = context;
        this.steps = steps;
        this.tracker = tracker;
        this.root = assignment.project().root();
    }

    /** Runs a turn, and in a repair notes whether it writes into packages that were installed before it. */
    <T> T watchingPackages(String name, Supplier<T> turn) {
        if (!assignment.asks(Wish.REPAIR)) {
            return turn.get();
        }
        TaskJournal journal = context.journal();
        FolderKinds kinds = new FolderKinds(context.services().rules());
        Stamp stamp = new Stamp(PrivateFiles.folder(journal.passFolder()).resolve(name + ".began"));
        List<String> folders = journal.step(name + "/packages", Folders.class, () -> {
                    stamp.set(root);
                    return new Folders(PrivateFiles.list(root).stream()
                            .map(path -> RepoPath.relative(root, path))
                            .filter(path ->
                                    kinds.installedFolderOf(path).isPresent() && LocalFiles.isFolder(path.in(root)))
                            .map(RepoPath::toString)
                            .toList());
                })
                .names();
        T result = turn.get();
        touchedPackages = journal.step(
                        name + "/touched-packages",
                        Folders.class,
                        () -> new Folders(folders.stream()
                                .filter(folder -> Files.isDirectory(root.resolve(folder))
                                        && stamp
                                                .changesIn(
                                                        root.resolve(folder),
                                                        context.services().environment())
                                                .stream()
                                                .map(RepoPath.of(folder)::resolve)
                                                .anyMatch(path -> !LocalFiles.isFolder(path.in(root))
                                                        && kinds.installedFolderOf(path)
                                                                .isPresent()))
                                .toList()))
                .names();
        return result;
    }

    @Override
    public WorkFolder folder() {
        return WorkFolder.inPlace(assignment.project(), context.services().environment());
    }

    @Override
    public void show(View view, String step) {}

    @Override
    public WorkFolder showOriginals(Originals originals, SideCopy side, String step) {
        return side.open(step, (copy, checkout) -> {
            tracker.checkpoints()
                    .revertIn(copy.folder(), originals.reverted(), copy.slot().scratch());
            originals
                    .spliced()
                    .forEach((file, text) ->
                            PrivateFiles.write(LocalFiles.clearWay(copy.folder(), RepoPath.of(file)), text));
        });
    }

    @Override
    public WorkFolder showBase(SideCopy side, String step) {
        return side.open(
                step,
                (copy, checkout) -> tracker.checkpoints()
                        .revertIn(copy.folder(), changedFiles(), copy.slot().scratch()));
    }

    /**
     * A user may work in place because the check reaches only the checkout, as through a container, and would then judge
     * the new code twice. And what a git task ships is the user's own work, so no failure in that is an old one.
     */
    @Override
    public Optional<String> baseId() {
        boolean mayBeBound = assignment.settings().inPlace().orElse(true)
                && assignment.check().filter(Check::detected).isEmpty();
        boolean shipsUsersWork = assignment.kind() == TaskKind.GIT
                && (changedFiles().isEmpty() || !tracker.takenAlong().isEmpty());
        return mayBeBound || shipsUsersWork
                ? Optional.empty()
                : Optional.of(tracker.origin().tree() + tracker.origin().nested());
    }

    @Override
    public Optional<String> resultId() {
        return Optional.of(tracker.latest().tree() + tracker.latest().nested());
    }

    @Override
    public Collection<String> startFiles() {
        return Git.entries(Git.text(
                context.services().git().run(root, "ls-files", "-z", "--cached", "--others", "--exclude-standard")));
    }

    @Override
    public Collection<String> changedFiles() {
        return tracker.changes().files();
    }

    @Override
    public List<Edit> edits() {
        List<String> files = tracker.ownFiles();
        return files.isEmpty() ? List.of() : tracker.checkpoints().edits(files);
    }

    @Override
    public boolean hasMerged() {
        return tracker.ownFiles().size() < changedFiles().size();
    }

    @Override
    public boolean hidesUsersWork() {
        return false;
    }

    @Override
    public Collection<String> leftOutOfPush() {
        return assignment.asks(Wish.PUSH) && tracker.latest().head().isPresent()
                ? new TreeSet<>(tracker.latest().dirty())
                : List.of();
    }

    @Override
    public List<String> touchedPackages() {
        return touchedPackages;
    }

    @Override
    public <T> T duringInstall(String name, boolean keepsLockfiles, Supplier<T> install) {
        return keepsLockfiles ? tracker.during(name + "/lockfiles", steps.job(name), install) : install.get();
    }
}
