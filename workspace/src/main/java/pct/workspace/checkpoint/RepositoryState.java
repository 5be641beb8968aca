package pct.workspace.checkpoint;

import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pct.workspace.apply.StoredFile;
import pct.workspace.git.RepoPath;

/**
 * All that undo restores of one repository, apart from its files.
 *
 * @param folder its work tree, within the project
 * @param gitFolder where its git data was. A submodule's outlives its work tree
 * @param branches the commit of each
 * @param tags the object of each
 * @param stashes oldest first
 * @param operation the files by which git knows that a merge, a rebase or the like is under way
 */
public record RepositoryState(
        RepoPath folder,
        Path gitFolder,
        Head head,
        Map<String, String> branches,
        Map<String, String> tags,
        List<Stash> stashes,
        Optional<Index> index,
        Map<String, StoredFile> operation) {
    /** What is checked out. There is no branch when HEAD is detached, and no commit before the first. */
    public record Head(Optional<String> branch, Optional<String> commit) {
        String name() {
            return branch.orElse("HEAD");
        }
    }

    /** An entry of {@code git stash list}. */
    public record Stash(String commit, String message) {}

    /** git compares each file's time with that of the index, to catch edits within one clock tick. */
    public record Index(StoredFile file, Instant modified) {}

    Optional<String> tipOf(String branch) {
        return Optional.ofNullable(branches.get(branch));
    }

    /** The branches that only one of the two states has, or that are at different commits. */
    SortedSet<String> branchesDifferingFrom(RepositoryState other) {
        return Stream.concat(branches.keySet().stream(), other.branches.keySet().stream())
                .filter(name -> !tipOf(name).equals(other.tipOf(name)))
                .collect(Collectors.toCollection(TreeSet::new));
    }

    Optional<String> tag(String name) {
        return Optional.ofNullable(tags.get(name));
    }

    List<String> tagsDifferingFrom(RepositoryState other) {
        return Stream.concat(tags.keySet().stream(), other.tags.keySet().stream())
                .filter(name -> !tag(name).equals(other.tag(name)))
                .distinct()
                .sorted()
                .toList();
    }

    /** Every commit and tag that it names. */
    List<String> commits() {
        return Stream.of(
                        head.commit().stream(),
                        branches.values().stream(),
                        tags.values().stream(),
                        stashes.stream().map(Stash::commit))
                .flatMap(ids -> ids)
                .distinct()
                .toList();
    }

    /** With a branch moved, or deleted. HEAD follows the branch that is checked out. */
    RepositoryState withBranch(String name, Optional<String> commit) {
        Map<String, String> moved = new TreeMap<>(branches);
        moved.compute(name, (key, old) -> commit.orElse(null));
        Head followed = head.branch().equals(Optional.of(name)) ? new Head(head.branch(), commit) : head;
        return new RepositoryState(folder, gitFolder, followed, moved, tags, stashes, index, operation);
    }

    RepositoryState withTag(String name, Optional<String> id) {
        Map<String, String> changed = new TreeMap<>(tags);
        changed.compute(name, (key, old) -> id.orElse(null));
        return new RepositoryState(folder, gitFolder, head, branches, changed, stashes, index, operation);
    }

    RepositoryState withoutTags() {
        return new RepositoryState(folder, gitFolder, head, branches, Map.of(), stashes, index, operation);
    }

    RepositoryState withHead(Head other) {
        return new RepositoryState(folder, gitFolder, other, branches, tags, stashes, index, operation);
    }

    RepositoryState withStashes(List<Stash> others) {
        return new RepositoryState(folder, gitFolder, head, branches, tags, others, index, operation);
    }

    RepositoryState withIndex(Optional<Index> other) {
        return new RepositoryState(folder, gitFolder, head, branches, tags, stashes, other, operation);
    }

    RepositoryState withOperation(Map<String, StoredFile> other) {
        return new RepositoryState(folder, gitFolder, head, branches, tags, stashes, index, other);
    }
}
