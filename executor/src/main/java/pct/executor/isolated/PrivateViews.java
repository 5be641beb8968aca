package pct.executor.isolated;

import static java.util.stream.Collectors.toSet;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import pct.checks.review.Edit;
import pct.checks.review.Originals;
import pct.executor.check.CheckViews;
import pct.executor.check.SideCopy;
import pct.executor.journal.TaskJournal;
import pct.executor.step.Assignment;
import pct.executor.step.TaskContext;
import pct.executor.step.WorkFolder;
import pct.system.state.Ids;
import pct.workspace.change.Change;
import pct.workspace.change.FileChange;
import pct.workspace.change.FileTree;
import pct.workspace.change.FileVersion;
import pct.workspace.change.ObjectStore;
import pct.workspace.copy.PrivateCopy;
import pct.workspace.git.Git;
import pct.workspace.git.LocalFiles;
import pct.workspace.git.RepoPath;
import pct.workspace.work.FolderKinds;

/** What a check sees of a private workspace. The agent's own state is set aside meanwhile. */
record PrivateViews(Assignment assignment, TaskContext context, WorkspaceFiles files, CommitBuilder builder)
        implements CheckViews {
    @Override
    public WorkFolder folder() {
        return files.workFolder();
    }

    @Override
    public void show(View view, String step) {
        context.journal().doOnce(step + "/view", () -> show(view, Change.NONE));
    }

    @Override
    public void removeNewFolders(String step) {
        context.journal().doOnce(step + "/clean", () -> {
            PrivateCopy copy = files.copy();
            FolderKinds kinds = files.kinds();
            Set<RepoPath> needed = Stream.of(result(), files.agentsFiles())
                    .flatMap(tree -> tree.files().keySet().stream())
                    .flatMap(path -> path.parent().upwards())
                    .collect(toSet());
            copy.touched().folders().stream()
                    .filter(folder -> !folder.equals(RepoPath.ROOT)
                            && !needed.contains(folder)
                            && !LocalFiles.exists(folder.in(copy.root())))
                    .filter(folder -> !kinds.isDependency(folder) && !kinds.isCompilerCache(folder))
                    .filter(folder ->
                            files.work().ignoredFiles().paths().stream().noneMatch(path -> path.isInside(folder)))
                    .filter(folder -> LocalFiles.list(folder.in(copy.folder())).stream()
                            .allMatch(file -> copy.wasWritten(RepoPath.relative(copy.folder(), file))))
                    .toList()
                    .forEach(folder -> LocalFiles.remove(folder.in(copy.folder())));
        });
    }

    @Override
    public WorkFolder showOriginals(Originals originals, SideCopy side, String step) {
        context.journal().doOnce(step + "/view", () -> {
            ObjectStore store = files.copy().store();
            FileTree result = result();
            Stream<FileChange> spliced = originals.spliced().entrySet().stream().map(file -> {
                RepoPath path = RepoPath.of(file.getKey());
                return new FileChange(
                        path,
                        result.get(path),
                        Optional.of(new FileVersion("100644", store.write(Git.raw(file.getValue())))));
            });
            // The user's own uncommitted tests are among the originals only where the check sees them.
            FileTree before = shipsCommit() ? base().with(files.start().included()) : base();
            show(
                    View.RESULT,
                    Change.of(Stream.concat(
                            result
                                    .changeTo(
                                            before,
                                            originals.reverted().stream()
                                                    .map(RepoPath::of)
                                                    .toList())
                                    .files()
                                    .stream(),
                            spliced)));
        });
        return folder();
    }

    @Override
    public WorkFolder showBase(SideCopy side, String step) {
        return side.open(step, (copy, checkout) -> {
            copy.store().borrow(files.copy().store().objects());
            FileTree wanted = base();
            copy.write(wanted, copy.files(checkout).changeTo(wanted).paths());
            copy.checkOut(
                    shipsCommit() ? builder.built().base() : files.baseline().head(),
                    files.baseline().branch(),
                    files.baseline().refs());
        });
    }

    @Override
    public Optional<String> baseId() {
        return Optional.of(Ids.of(base().files().toString()));
    }

    @Override
    public Optional<String> resultId() {
        return Optional.of(Ids.of(result().files().toString()))
                .filter(any -> files.work().ignoredFiles().isEmpty());
    }

    @Override
    public Collection<String> startFiles() {
        return Stream.concat(
                        files.copy().files(files.baseline()).files().keySet().stream(),
                        files.baseline().leftOut().paths().stream())
                .map(RepoPath::toString)
                .toList();
    }

    @Override
    public Collection<String> changedFiles() {
        return files.work().change().paths().stream().map(RepoPath::toString).toList();
    }

    @Override
    public List<Edit> edits() {
        return new WorkspaceEdits(assignment, context.services().rules(), files.copy(), files.start(), files.work())
                .all();
    }

    @Override
    public boolean hasMerged() {
        return !files.work().git().merged().isEmpty();
    }

    @Override
    public boolean hidesUsersWork() {
        return shipsCommit() && !files.start().usersFiles().isEmpty();
    }

    @Override
    public List<String> touchedPackages() {
        return files.result().restored().stream().map(RepoPath::toString).toList();
    }

    @Override
    public <T> T duringInstall(String name, boolean keepsLockfiles, Supplier<T> install) {
        TaskJournal journal = context.journal();
        journal.doOnce(name + "/watch", () -> files.copy().startWatching());
        T result = install.get();
        if (keepsLockfiles) {
            files.update(journal.step(name + "/lockfiles", WorkspaceFiles.Result.class, files::withLockfiles));
        }
        journal.doOnce(name + "/ended", files::endInstall);
        return result;
    }

    private void show(View view, Change more) {
        Optional<String> head = builder.built().head();
        if (view == View.RESULT && shipsCommit()) {
            files.show(head, more, head);
        } else {
            files.showWithUsersWork(more);
        }
    }

    private FileTree base() {
        return shipsCommit()
                ? files.copy().filesOf(builder.built().base(), files.baseline())
                : files.copy().files(files.baseline());
    }

    private FileTree result() {
        return shipsCommit() ? files.copy().filesOf(builder.built().head(), files.baseline()) : files.agentsFiles();
    }

    private boolean shipsCommit() {
        return builder.isWanted() && builder.built().conflicts().isEmpty();
    }
}
