package pct.workspace.copy;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.function.LongConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pct.rules.config.Environment;
import pct.rules.error.ErrorKind;
import pct.rules.error.PctException;
import pct.system.process.Completed;
import pct.system.state.PrivateFiles;
import pct.system.state.StateHome;
import pct.workspace.change.Change;
import pct.workspace.change.FileChange;
import pct.workspace.change.FileTree;
import pct.workspace.change.FileVersion;
import pct.workspace.change.ObjectStore;
import pct.workspace.change.TextMerge;
import pct.workspace.git.Commits;
import pct.workspace.git.Git;
import pct.workspace.git.GitStatus;
import pct.workspace.git.LocalFiles;
import pct.workspace.git.RepoPath;
import pct.workspace.mirror.FolderMirror;
import pct.workspace.mirror.Neighbours;
import pct.workspace.mirror.PathRewriter;
import pct.workspace.mirror.Stamp;
import pct.workspace.project.Project;

/** The files of one task's workspace, and the store of every version that they have had. */
public final class PrivateCopy {
    /** A larger file of the user's is hashed and not stored, so that the workspace has the only copy. */
    private static final long STORED_BYTES = TextMerge.MAX_BYTES;

    private static final int MAX_TRIES = 3;

    private final Git git;
    private final Path root;
    private final StateHome home;
    private final Slot slot;
    private final Path folder;
    private final FolderMirror mirror;
    private final LongConsumer makeRoom;
    private @Nullable ObjectStore store;

    /** A commit to start from in place of the checkout as it is, and the branch that the agent finds checked out. */
    public record Start(Optional<String> commit, Optional<String> branch) {}

    public PrivateCopy(Git git, Project project, WorkspacePool pool, Slot slot) {
        this.git = git;
        this.root = project.root();
        this.home = pool.home();
        this.slot = slot;
        this.folder = Neighbours.workspaceIn(slot.top(), root);
        this.mirror = new FolderMirror(root, folder, slot.mirrorState(), pool.environment());
        this.makeRoom = pool::makeRoom;
    }

    public Path folder() {
        return folder;
    }

    public Path root() {
        return root;
    }

    public Slot slot() {
        return slot;
    }

    public ObjectStore store() {
        if (store == null) {
            store = new ObjectStore(git, root, slot.scratch());
        }
        return store;
    }

    /** Makes it like the checkout, whatever an earlier task has left. */
    public Baseline prepare(Optional<Start> start) {
        LocalFiles.remove(slot.scratch());
        store = null;
        Neighbours.link(slot.top(), root, home.root());
        CheckoutScan scan = copyAndScan();
        LocalFiles.writeRaw(slot.scratch().resolve("omitted"), RepoPath.format(scan.omitted));
        FileTree committed = flatten(scan.committed, scan.nested);
        Change usersWork = committed.changeTo(store().hash(folder, scan.dirty, committed, STORED_BYTES), scan.dirty);
        Map<String, String> refs = new TreeMap<>(Commits.refs(git, root));
        refs.remove("refs/stash");
        Baseline baseline = new Baseline(
                start.map(Start::commit).orElse(scan.status.head()),
                scan.status.branch(),
                refs,
                start.isEmpty() ? usersWork : Change.NONE,
                start.isEmpty() ? Change.NONE : usersWork,
                scan.hidden,
                scan.ignored,
                scan.nested,
                committed.with(usersWork).files().keySet().stream().anyMatch(PythonImports::marksPackage));
        if (start.isEmpty()) {
            gitFolder(RepoPath.ROOT).write(dotGit(RepoPath.ROOT), baseline.head(), baseline.branch(), refs);
            gitFolder(RepoPath.ROOT).copyOperation(dotGit(RepoPath.ROOT));
        } else {
            FileTree wanted = files(baseline);
            write(wanted, committed.with(usersWork).changeTo(wanted).paths());
            checkOut(baseline.head(), start.get().branch(), refs);
        }
        scan.nested.forEach((path, head) -> {
            if (LocalFiles.isFolder(path.in(folder))) {
                gitFolder(path)
                        .write(
                                dotGit(path),
                                Optional.of(head),
                                git.branch(path.in(root)),
                                Commits.refs(git, path.in(root)));
            }
        });
        return baseline;
    }

    /** The files that it started with. */
    public FileTree files(Baseline baseline) {
        return filesOf(baseline.head(), baseline).with(baseline.usersWork());
    }

    /** A commit's files, with those of its submodules. */
    public FileTree filesOf(Optional<String> commit, Baseline baseline) {
        return flatten(store().list(commit), baseline.nested());
    }

    /** Makes these paths hold what a tree has there. A file that does already is not touched. */
    public void write(FileTree wanted, Collection<RepoPath> paths) {
        Set<RepoPath> omitted = omitted();
        List<RepoPath> concerned = paths.stream()
                .filter(path ->
                        wanted.get(path).filter(FileVersion::isSubmodule).isEmpty()
                                && (!omitted.contains(path) || LocalFiles.exists(path.in(folder))))
                .toList();
        Change due = store().hash(folder, concerned, wanted, -1).changeTo(wanted, concerned);
        due.files().forEach(file -> file.before().ifPresent(version -> setAside(file.path(), version)));
        Set<String> stored = store().present(due.files().stream()
                .flatMap(file -> file.after().stream())
                .map(FileVersion::id)
                .toList());
        for (FileChange file : due.files()) {
            file.after().ifPresent(version -> {
                Path path = LocalFiles.clearWay(folder, file.path());
                if (Files.exists(large(version))) {
                    LocalFiles.move(large(version), path);
                } else if (!stored.contains(version.id())) {
                    copyAgain(List.of(file.path()));
                }
            });
        }
        store().checkOut(due.only(path -> !LocalFiles.exists(path.in(folder))), folder, folder);
    }

    /** Gives it a new {@code .git}, whose HEAD and index are at a commit. */
    public void checkOut(Optional<String> head, Optional<String> branch, Map<String, String> refs) {
        gitFolder(RepoPath.ROOT)
                .write(
                        dotGit(RepoPath.ROOT),
                        head,
                        branch.or(() -> head.isEmpty() ? Optional.of("main") : Optional.empty()),
                        refs);
        stage(head.orElseGet(() -> store().tree(head, Change.NONE)));
    }

    /** Puts a tree into the index of a {@code .git} that {@link #checkOut} has just made. */
    public void stage(String tree) {
        store().on(folder)
                .with(Map.of(
                        "GIT_INDEX_FILE", dotGit(RepoPath.ROOT).resolve("index").toString()))
                .run(folder, "read-tree", "--reset", "-i", tree);
    }

    /** Git on a repository in it, safe whatever has been done to that repository's settings. */
    public Optional<RepositoryView> view(RepoPath repository) {
        Path view = slot.scratch().resolve("view");
        return gitFolder(repository)
                .view(dotGit(repository), view)
                .map(viewing -> new RepositoryView(viewing, view, store()));
    }

    /** Makes these paths like the checkout's again. */
    public void copyAgain(Collection<RepoPath> paths) {
        if (!paths.isEmpty()) {
            mirror.copyAgain(paths, new CopyChoices(git, root, home).with(makeRoom));
        }
    }

    /** From now on, {@link #touched} sees what is written. */
    public void startWatching() {
        watch().set(folder);
    }

    public FolderMirror.Touched touched() {
        return mirror.touchedSince(watch());
    }

    /** {@link #touched} lists all of a folder that the checkout lacks, and this tells which of its files are new. */
    public boolean wasWritten(RepoPath path) {
        return watch().isBeforeChangeOf(path.in(folder));
    }

    /** What a program in it reads of pct's state: the links to its neighbours, and the objects behind its {@code .git}. */
    public List<Path> supportingFolders() {
        Stream<Path> borrowed = PrivateFiles.read(store().objects().resolve("info/alternates")).stream()
                .flatMap(String::lines)
                .map(Path::of);
        return Stream.concat(Stream.of(slot.top(), store().objects()), borrowed).toList();
    }

    /** Whether the user has written one of the checkout's files since it was copied. */
    public boolean wasEditedByUser(RepoPath path) {
        return mirror.sourceStamp().isBefore(path.in(root));
    }

    /** The files that a sparse checkout leaves out. */
    public Set<RepoPath> omitted() {
        return Set.copyOf(RepoPath.parse(LocalFiles.readRaw(slot.scratch().resolve("omitted"))));
    }

    /** Those of the paths that the workspace's ignore rules match now. */
    public Set<RepoPath> ignoredAmong(Collection<RepoPath> paths) {
        if (paths.isEmpty()) {
            return Set.of();
        }
        // The prefix keeps a name that starts with a colon from being read as an option of the path.
        Completed answer = store().on(folder)
                .attempt(
                        folder,
                        paths.stream().map(path -> "./" + path.raw() + "\0").collect(joining()),
                        "check-ignore",
                        "--no-index",
                        "-z",
                        "--stdin");
        if (answer.exitCode() > 1) {
            throw PctException.of(ErrorKind.TOOL_FAILED, "git.failed", "check-ignore", folder, answer.complaint());
        }
        return Git.entries(answer.output()).stream()
                .map(raw -> new RepoPath(raw.substring(2)))
                .collect(toSet());
    }

    /** The caller's environment, with whatever pointed into the checkout pointing here. */
    public Environment environment(Environment caller, boolean hasPython) {
        PathRewriter rewriter = new PathRewriter(root, folder);
        Map<String, String> moved = new HashMap<>();
        caller.variables().forEach((name, value) -> {
            // Where the home folder is the repository, its variables keep naming the user's own settings and tools.
            if (!caller.home().startsWith(root) && !name.startsWith("PCT_") && !name.endsWith("_HOME")) {
                moved.put(name, rewriter.text(value));
            }
        });
        Environment here = caller.with(moved);
        return hasPython ? PythonImports.redirect(here, root, folder, home) : here;
    }

    Path dotGit(RepoPath repository) {
        return repository.in(folder).resolve(".git");
    }

    /** The copy may hold an edit that was made while it was copied, or one that was stashed meanwhile. */
    private CheckoutScan copyAndScan() {
        for (int tries = 1; ; tries++) {
            GitStatus before = GitStatus.of(git, root);
            // Reading the commit's files meanwhile leaves them in the store's cache.
            ObjectStore objects = store();
            CompletableFuture<FileTree> committed =
                    CompletableFuture.supplyAsync(() -> objects.list(before.head()), task -> new Thread(task).start());
            mirror.update(new CopyChoices(git, root, home).with(makeRoom));
            committed.exceptionally(failure -> FileTree.empty()).join();
            CheckoutScan scan = new CheckoutScan(git, store());
            if (scan.status.head().equals(before.head())) {
                scan.addFormerlyDirty(before);
                return scan;
            }
            if (tries == MAX_TRIES) {
                throw PctException.of(ErrorKind.REFUSED, "workspace.keepsMoving", root);
            }
        }
    }

    private FileTree flatten(FileTree commit, Map<RepoPath, String> nested) {
        FileTree all = commit.with(Change.NONE);
        new TreeMap<>(nested)
                .forEach((path, head) -> all.get(path)
                        .filter(FileVersion::isSubmodule)
                        .ifPresent(recorded -> {
                            all.files().remove(path);
                            store().list(Optional.of(
                                            store().present(List.of(recorded.id()))
                                                            .isEmpty()
                                                    ? head
                                                    : recorded.id()))
                                    .files()
                                    .forEach((inner, version) -> all.files().put(path.resolve(inner), version));
                        }));
        return all;
    }

    private void setAside(RepoPath path, FileVersion version) {
        Path file = path.in(folder);
        if (version.isPlainFile() && file.toFile().length() > STORED_BYTES) {
            PrivateFiles.folder(slot.scratch().resolve("large"));
            LocalFiles.move(file, large(version));
        }
        LocalFiles.remove(file);
        LocalFiles.removeEmptyFolders(folder, path);
    }

    private Path large(FileVersion version) {
        return slot.scratch().resolve("large").resolve(version.id());
    }

    private Stamp watch() {
        return new Stamp(slot.scratch().resolve("watch"));
    }

    private GitFolderWriter gitFolder(RepoPath repository) {
        return new GitFolderWriter(git, repository.in(root), store().objects());
    }
}
