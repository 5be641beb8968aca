package pct.workspace.work;

import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.toSet;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import pct.workspace.change.Change;
import pct.workspace.change.FileChange;
import pct.workspace.change.FileTree;
import pct.workspace.change.FileVersion;
import pct.workspace.change.Merger;
import pct.workspace.change.ObjectStore;
import pct.workspace.change.TextMerge;
import pct.workspace.copy.Baseline;
import pct.workspace.copy.PrivateCopy;
import pct.workspace.copy.RepositoryView;
import pct.workspace.git.Git;
import pct.workspace.git.LocalFiles;
import pct.workspace.git.RepoPath;
import pct.workspace.mirror.FolderMirror;
import pct.workspace.mirror.PathRewriter;

/**
 * Adds what a turn has written to a task's work.
 *
 * @param earlierWork the part of the checkout's uncommitted work that the task goes on from, and may take back
 * @param mentioned whether the instruction contains a file's path or name
 */
public record TurnReader(
        PrivateCopy copy,
        Baseline baseline,
        Change earlierWork,
        Git git,
        FolderKinds kinds,
        Predicate<String> mentioned) {
    /**
     * Reads a turn, and makes the installed packages that it has written like the checkout's again.
     *
     * @param carried the git work of earlier passes
     * @param restored is given each such folder of packages
     */
    public TaskWork read(TaskWork before, GitWork carried, Consumer<RepoPath> restored) {
        FolderMirror.Touched touched = copy.touched();
        FileTree start = copy.files(baseline);
        FileTree last = start.with(before.change());
        Optional<RepositoryView> view = copy.view(RepoPath.ROOT);
        FileTree index = view.map(RepositoryView::index).orElseGet(FileTree::empty);

        // Whether an earlier turn's new file is ignored may have changed since.
        Set<RepoPath> unchecked = start.submodules();
        List<RepoPath> written = LocalFiles.filesAmong(
                copy.folder(),
                Stream.of(touched.files(), before.files().paths(), before.unshipped())
                        .flatMap(Collection::stream)
                        .filter(path -> !path.isWithin(unchecked))
                        .collect(toSet()));
        Predicate<RepoPath> named = path -> isNamed(path, start);
        Set<RepoPath> ignored =
                ignoredAmong(written.stream().filter(not(start::has)).toList(), index, start);
        List<RepoPath> tracked = written.stream().filter(not(ignored::contains)).toList();
        tracked.stream()
                .map(path -> path.in(copy.folder()))
                .filter(file -> !Files.isReadable(file) && !Files.isSymbolicLink(file))
                .forEach(file -> file.toFile().setReadable(true));
        tracked.forEach(this::restoreCheckoutsPath);
        // A backup that is moved back has its old time, so a build tool would keep what it has built from the other
        // version.
        long now = System.currentTimeMillis();
        tracked.stream()
                .filter(copy::wasWritten)
                .map(path -> path.in(copy.folder()))
                .filter(file -> !Files.isSymbolicLink(file))
                .forEach(file -> file.toFile().setLastModified(now));
        Change turn = last.changeTo(
                hash(tracked, last),
                Stream.of(tracked, ignored, removed(touched, last))
                        .flatMap(Collection::stream)
                        .toList());
        Discards.Result kept = new Discards(new Merger(copy.store()), usersOwnWork(), named)
                .separate(before.change().then(turn), before);
        copy.write(start.with(kept.change()), kept.putBackNow());
        restoreInstalled(ignored, start.with(kept.change())).forEach(restored);
        bringBackIgnored().stream()
                .filter(path -> kinds.installedFolderOf(path).isPresent())
                .forEach(restored);
        // Compiled Python is trusted by the size and the second of its source.
        ignored.stream()
                .filter(path -> path.raw().matches("(?s)(.*/)?__pycache__/[^/]*") && !kinds.isDependency(path))
                .toList()
                .forEach(path -> {
                    LocalFiles.remove(path.in(copy.folder()));
                    ignored.remove(path);
                });
        Change ignoredFiles = ignoredChange(
                ignored.stream()
                        .filter(path -> named.test(path) && !kinds.isDependency(path))
                        .toList(),
                before);
        return new TaskWork(
                kept.change(),
                ignoredFiles,
                unshipped(ignored),
                Stream.concat(before.putBack().stream(), kept.putBackNow().stream())
                        .distinct()
                        .toList(),
                kept.discarded(),
                new GitWorkReader(copy, baseline, git).read(view, index, start, kept.change(), carried));
    }

    /** Adds the lockfiles that an install has written, unless git ignores them. */
    public TaskWork withLockfiles(TaskWork work, List<RepoPath> lockfiles) {
        FileTree last = copy.files(baseline).with(work.change());
        Set<RepoPath> ignored = copy.ignoredAmong(lockfiles);
        List<RepoPath> tracked = lockfiles.stream()
                .filter(path -> last.has(path) || !ignored.contains(path))
                .toList();
        tracked.forEach(this::restoreCheckoutsPath);
        return new TaskWork(
                work.change().then(last.changeTo(hash(tracked, last), tracked)),
                work.ignoredFiles(),
                work.unshipped(),
                work.putBack(),
                work.discarded(),
                work.git());
    }

    /** The new ignored files that a person may have wanted, apart from large ones. */
    public Change newIgnoredFiles(TaskWork work) {
        return ignoredChange(
                work.unshipped().stream()
                        .filter(path -> kinds.isHandwritten(path) && !LocalFiles.exists(path.in(copy.root())))
                        .filter(path -> path.in(copy.folder()).toFile().length() <= TextMerge.MAX_BYTES)
                        .toList(),
                work);
    }

    private Change usersOwnWork() {
        Change uncommitted = baseline.usersWork();
        return earlierWork.only(uncommitted.paths()::contains).reversed().then(uncommitted);
    }

    /** A name without its folders means the tracked file, if there is one of that name. */
    private boolean isNamed(RepoPath path, FileTree tracked) {
        return mentioned.test(path.toString())
                || (mentioned.test(path.name())
                        && (tracked.has(path)
                                || tracked.files().keySet().stream()
                                        .noneMatch(other -> other.name().equals(path.name()))));
    }

    /** What ships must not name the workspace, which the agent takes for the project. */
    private void restoreCheckoutsPath(RepoPath path) {
        Path file = path.in(copy.folder());
        if (Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)
                && Files.isWritable(file)
                && file.toFile().length() <= TextMerge.MAX_BYTES) {
            String content = LocalFiles.readRaw(file);
            Optional.of(new PathRewriter(copy.folder(), copy.root()).content(content))
                    .filter(not(content::equals))
                    .ifPresent(text -> LocalFiles.writeRaw(file, text));
        }
    }

    /** A file that was ignored in the checkout stays so, whatever the agent has done to the rules or the index. */
    private Set<RepoPath> ignoredAmong(List<RepoPath> added, FileTree index, FileTree start) {
        Set<RepoPath> ignored = new TreeSet<>(copy.ignoredAmong(added));
        ignored.removeIf(index::has);
        List<RepoPath> toolOutput = added.stream().filter(kinds::isToolOutput).toList();
        if (!toolOutput.isEmpty()) {
            // A project may commit its dependencies on purpose.
            Set<RepoPath> committed = copy.store().list(baseline.head()).files().keySet().stream()
                    .flatMap(path -> kinds.toolOutputOf(path).stream())
                    .collect(toSet());
            toolOutput.stream()
                    .filter(path -> !path.isWithin(committed) && !isNamed(path, start))
                    .forEach(ignored::add);
        }
        added.stream()
                .filter(path -> path.isWithin(baseline.ignored()) && LocalFiles.exists(path.in(copy.root())))
                .forEach(ignored::add);
        return ignored;
    }

    /** A large file that is as it was is not stored. */
    private FileTree hash(List<RepoPath> paths, FileTree last) {
        ObjectStore store = copy.store();
        FileTree hashed = store.hash(copy.folder(), paths, last, TextMerge.MAX_BYTES);
        store.hash(
                copy.folder(),
                paths.stream()
                        .filter(path -> path.in(copy.folder()).toFile().length() > TextMerge.MAX_BYTES
                                && !hashed.get(path).equals(last.get(path)))
                        .toList(),
                last,
                Long.MAX_VALUE);
        return hashed;
    }

    /** What the workspace never got, it has not lost. */
    private List<RepoPath> removed(FolderMirror.Touched touched, FileTree last) {
        Set<RepoPath> omitted = copy.omitted();
        return touched.missing(last.files().keySet(), copy.folder()).stream()
                .filter(path ->
                        !omitted.contains(path) && !last.get(path).orElseThrow().isSubmodule())
                .filter(path -> !Files.exists(path.in(copy.root())) || Files.isReadable(path.in(copy.root())))
                .toList();
    }

    /** After {@code git clean -x}, the check still needs the user's dependencies and settings. */
    private List<RepoPath> bringBackIgnored() {
        List<RepoPath> gone = baseline.ignored().stream()
                .filter(path -> !LocalFiles.exists(path.in(copy.folder()))
                        && path.parent().upwards().allMatch(above -> LocalFiles.isFolder(above.in(copy.folder()))))
                .toList();
        copy.copyAgain(gone);
        return gone;
    }

    /** What is checked must be what the manifests name. A folder that holds tracked files is the project's own code. */
    private List<RepoPath> restoreInstalled(Set<RepoPath> ignored, FileTree tracked) {
        Set<RepoPath> folders = new TreeSet<>();
        for (RepoPath path : ignored) {
            kinds.installedFolderOf(path)
                    .filter(folder -> !folder.equals(path) || folder.name().equals("node_modules"))
                    .filter(folder -> !folders.contains(folder) && copy.wasWritten(path))
                    .ifPresent(folders::add);
        }
        folders.removeIf(folder -> tracked.files().keySet().stream().anyMatch(path -> path.isInside(folder)));
        copy.copyAgain(folders);
        return List.copyOf(folders);
    }

    /** A check may need the build output that the user has, rebuilt. */
    private List<RepoPath> unshipped(Set<RepoPath> ignored) {
        Map<RepoPath, Boolean> usersBuild = new HashMap<>();
        return ignored.stream()
                .filter(path -> !kinds.isDependency(path)
                        && kinds.buildFolderOf(path)
                                .filter(folder -> usersBuild.computeIfAbsent(
                                        folder, key -> LocalFiles.isFolder(folder.in(copy.root()))))
                                .isEmpty())
                .toList();
    }

    /** The workspace's path goes back to the checkout's. A file that the user has edited meanwhile will conflict. */
    private Change ignoredChange(List<RepoPath> paths, TaskWork before) {
        ObjectStore store = copy.store();
        FileTree earlier = FileTree.empty().with(before.ignoredFiles().reversed());
        FileTree users = store.hash(
                copy.root(),
                paths.stream().filter(not(copy::wasEditedByUser)).toList(),
                FileTree.empty(),
                TextMerge.MAX_BYTES);
        FileTree agents = store.hash(copy.folder(), paths, FileTree.empty(), Long.MAX_VALUE);
        PathRewriter back = new PathRewriter(copy.folder(), copy.root());
        return Change.of(paths.stream()
                .filter(agents::has)
                .map(path -> new FileChange(
                        path,
                        earlier.get(path).or(() -> users.get(path)),
                        agents.get(path)
                                .map(version -> store.read(version)
                                        .map(text -> new FileVersion(version.mode(), store.write(back.content(text))))
                                        .orElse(version)))));
    }
}
