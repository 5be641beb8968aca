package pct.workspace.work;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import pct.workspace.change.Change;
import pct.workspace.git.RepoPath;

/**
 * What an agent did with git in its workspace.
 *
 * @param head present if it moved HEAD
 * @param branch the one that it left checked out
 * @param drafts its commits, oldest first
 * @param merged the existing branches whose own commits it took in
 * @param rewrote whether it dropped or replaced a commit that was there
 * @param otherBranches those that it moved, made with commits of their own, or deleted, besides the one that it left checked out
 * @param submodules the existing commit to which it moved each
 * @param changedSubmodules whether it added or removed a submodule
 */
public record GitWork(
        Optional<String> head,
        Optional<String> branch,
        List<Draft> drafts,
        List<String> merged,
        boolean rewrote,
        List<String> otherBranches,
        List<Tag> tags,
        Map<RepoPath, String> submodules,
        boolean changedSubmodules) {

    public static final GitWork NONE = new GitWork(
            Optional.empty(), Optional.empty(), List.of(), List.of(), false, List.of(), List.of(), Map.of(), false);

    /**
     * A commit of the agent's, after which pct makes the real one.
     *
     * @param author the name, the address and the time
     * @param files those of the task's files that it changed, from the workspace's start to this commit
     */
    public record Draft(String id, List<String> parents, List<String> author, String message, Change files) {}

    /** {@code message} is absent for a lightweight tag. */
    public record Tag(String name, String commit, Optional<String> message) {}

    /** The same commits, to go on from in a workspace that does not have them. */
    public GitWork asDraftsOnly() {
        return new GitWork(Optional.empty(), branch, drafts, List.of(), false, List.of(), List.of(), submodules, false);
    }
}
