package pct.workspace.git;

import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The content of a work tree at one moment, as digests.
 *
 * @param branch absent when HEAD is detached
 * @param tree the id of a tree of every file that git does not ignore
 * @param nested a digest of each submodule or inner repository that has changes of its own, by path
 * @param dirty the paths that differ from the commit
 * @param status a digest of the commit, the branch, the index and the list of changed files
 * @param refs what each ref names
 */
public record Snapshot(
        Optional<String> head,
        Optional<String> branch,
        String tree,
        Map<String, String> nested,
        Set<String> dirty,
        String status,
        Map<String, String> refs) {
    /** Whether the files, the index, the branch and its tip are the same. Other refs may differ. */
    public boolean looksLike(Snapshot other) {
        return tree.equals(other.tree) && status.equals(other.status) && nested.equals(other.nested);
    }

    /** The refs under a prefix, by the rest of their names. */
    public Map<String, String> refsUnder(String prefix) {
        return refState().refsUnder(prefix);
    }

    public RefState refState() {
        return new RefState(head, branch, refs);
    }

    /** The branch, or {@code HEAD} when that is detached. */
    public String branchOrHead() {
        return branch.orElse("HEAD");
    }
}
