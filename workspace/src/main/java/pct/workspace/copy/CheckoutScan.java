package pct.workspace.copy;

import static java.util.function.Predicate.not;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import pct.workspace.change.FileTree;
import pct.workspace.change.FileVersion;
import pct.workspace.change.ObjectStore;
import pct.workspace.git.Git;
import pct.workspace.git.GitFolders;
import pct.workspace.git.GitStatus;
import pct.workspace.git.HiddenFiles;
import pct.workspace.git.LocalFiles;
import pct.workspace.git.RepoPath;

/** What git says of the user's checkout, and of each repository inside it. */
final class CheckoutScan {
    final GitStatus status;
    final FileTree committed;

    /** The paths that may differ from the commit. */
    final Set<RepoPath> dirty = new HashSet<>();

    final Set<RepoPath> hidden = new HashSet<>();
    final Set<RepoPath> omitted = new HashSet<>();
    final Set<RepoPath> ignored = new HashSet<>();
    final SortedMap<RepoPath, String> nested = new TreeMap<>();

    private final Git git;
    private final ObjectStore store;

    CheckoutScan(Git git, ObjectStore store) {
        this.git = git;
        this.store = store;
        this.status = GitStatus.of(git, store.root());
        this.committed = store.list(status.head());
        add(RepoPath.ROOT, status, committed);
    }

    void addFormerlyDirty(GitStatus earlier) {
        Set<RepoPath> repositories = new HashSet<>(committed.submodules());
        repositories.addAll(nested.keySet());
        Stream.concat(earlier.present().stream(), earlier.deleted().stream())
                .filter(not(repositories::contains))
                .forEach(dirty::add);
    }

    private void add(RepoPath folder, GitStatus its, FileTree commit) {
        Path root = folder.in(store.root());
        its.ignored().forEach(path -> ignored.add(folder.resolve(path)));
        its.deleted().forEach(path -> dirty.add(folder.resolve(path)));
        for (RepoPath path : HiddenFiles.all(git, root)) {
            (LocalFiles.exists(path.in(root)) ? hidden : omitted).add(folder.resolve(path));
        }
        dirty.addAll(hidden);
        Set<RepoPath> candidates = new HashSet<>(commit.submodules());
        candidates.addAll(its.present());
        for (RepoPath path : candidates) {
            if (LocalFiles.isFolder(path.in(root)) && Files.exists(path.in(root).resolve(".git"))) {
                addNested(folder.resolve(path), commit.get(path));
            } else if (commit.get(path).filter(FileVersion::isSubmodule).isEmpty()) {
                dirty.add(folder.resolve(path));
            }
        }
    }

    private void addNested(RepoPath folder, Optional<FileVersion> recorded) {
        Path root = folder.in(store.root());
        // A stale worktree, say. Its files are copied, and are no repository.
        if (git.answer(root, "rev-parse", "--git-dir").isEmpty()) {
            return;
        }
        GitStatus its = GitStatus.of(git.withoutFiltersOf(root), root);
        store.borrow(GitFolders.of(root).objects());
        its.head().ifPresent(head -> nested.put(folder, head));
        FileTree commit = store.list(its.head());
        Optional<String> expected = recorded.filter(FileVersion::isSubmodule).map(FileVersion::id);
        if (!expected.equals(its.head())) {
            store.list(expected.filter(id -> !store.present(List.of(id)).isEmpty()))
                    .changeTo(commit)
                    .paths()
                    .forEach(path -> dirty.add(folder.resolve(path)));
        }
        add(folder, its, commit);
    }
}
