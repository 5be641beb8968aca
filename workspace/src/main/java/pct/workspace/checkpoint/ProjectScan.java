package pct.workspace.checkpoint;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;
import pct.rules.error.ErrorKind;
import pct.rules.error.PctException;
import pct.workspace.git.Git;
import pct.workspace.git.GitStatus;
import pct.workspace.git.LocalFiles;
import pct.workspace.git.RepoPath;
import pct.workspace.work.FolderKinds;

/** Finds the files of a project, and of the repositories inside it, that no commit holds as they are. */
final class ProjectScan {
    /** The paths that may differ from the commit. There need not be a file at each. */
    final Set<RepoPath> changed = new TreeSet<>();

    /** The ignored files that are worth saving. */
    final Set<RepoPath> ignoredFiles = new TreeSet<>();

    /** What git lists as ignored. */
    final Set<RepoPath> ignored = new TreeSet<>();

    /** The files by which submodules find their git folders. Undo restores one, and never removes one. */
    final Set<RepoPath> pointers = new TreeSet<>();

    final Set<RepoPath> unsaved = new TreeSet<>();
    final Set<RepoPath> unreadableFolders = new TreeSet<>();
    final Set<RepoPath> skippedRepositories = new TreeSet<>();
    final Map<Repository, GitStatus> repositories = new LinkedHashMap<>();

    private final Git git;
    private final Path root;
    private final Optional<FolderKinds> kinds;
    private final Set<RepoPath> excluded;
    private final Predicate<RepoPath> enter;

    /**
     * Scans at once.
     *
     * @param kinds absent to leave out all ignored files
     * @param enter chooses among the inner repositories
     */
    ProjectScan(Git git, Path root, Optional<FolderKinds> kinds, Set<RepoPath> excluded, Predicate<RepoPath> enter) {
        this.git = git;
        this.root = root;
        this.kinds = kinds;
        this.excluded = excluded;
        this.enter = enter;
        add(Repository.at(git, root, RepoPath.ROOT)
                .orElseThrow(() -> PctException.of(ErrorKind.REFUSED, "undo.notRepository", root)));
    }

    private void add(Repository repository) {
        GitStatus status = GitStatus.of(repository.git(), repository.workTree());
        repositories.put(repository, status);
        RepoPath folder = repository.folder();
        Stream.of(status.present(), status.deleted(), hiddenFilesAndSubmodules(repository))
                .flatMap(List::stream)
                .distinct()
                .map(folder::resolve)
                .filter(path -> !path.isWithin(excluded))
                .forEach(path -> {
                    changed.add(path);
                    addIfRepository(path);
                });
        for (RepoPath path : status.ignored()) {
            ignored.add(folder.resolve(path));
            kinds.ifPresent(known -> addIgnored(folder, folder.resolve(path), known));
        }
    }

    /** {@code git status} lists neither files marked assume-unchanged or skip-worktree, nor clean submodules. */
    private static List<RepoPath> hiddenFilesAndSubmodules(Repository repository) {
        return Git.entries(repository.run("ls-files", "--stage", "-v", "-z")).stream()
                .filter(entry -> entry.startsWith("S")
                        || Character.isLowerCase(entry.charAt(0))
                        || entry.startsWith("160000", 2))
                .map(entry -> new RepoPath(entry.split("\t", 2)[1]))
                .toList();
    }

    private void addIgnored(RepoPath repository, RepoPath path, FolderKinds known) {
        if (path.isWithin(excluded)) {
            return;
        }
        Path file = path.in(root);
        boolean isFolder = LocalFiles.isFolder(file);
        // A file may have a name such as `out`, and is still no build folder.
        RepoPath folder =
                isFolder ? path.below(repository) : path.below(repository).parent();
        if (known.isDependency(folder) || known.buildFolderOf(folder).isPresent()) {
            unsaved.add(path);
        } else if (!isFolder) {
            ignoredFiles.add(path);
        } else if (!Files.isReadable(file) || !Files.isExecutable(file)) {
            unreadableFolders.add(path);
        } else if (!addIfRepository(path)) {
            LocalFiles.list(file).forEach(child -> addIgnored(repository, RepoPath.relative(root, child), known));
        }
    }

    private boolean addIfRepository(RepoPath path) {
        Optional<Repository> inner =
                LocalFiles.isFolder(path.in(root)) ? Repository.at(git, root, path) : Optional.empty();
        inner.ifPresent(repository -> {
            if (!enter.test(path) || isAnotherWorkTree(repository)) {
                skippedRepositories.add(path);
            } else if (repositories.keySet().stream()
                    .noneMatch(known -> known.folder().equals(path))) {
                // In a submodule this is a file that names the git folder.
                RepoPath pointer = path.resolve(RepoPath.of(".git"));
                if (!LocalFiles.isFolder(pointer.in(root))) {
                    pointers.add(pointer);
                }
                add(repository);
            }
        });
        return inner.isPresent();
    }

    /** A linked worktree is a project of its own, where other work may be going on. */
    private static boolean isAnotherWorkTree(Repository repository) {
        return !repository.folders().own().equals(repository.folders().common());
    }
}
