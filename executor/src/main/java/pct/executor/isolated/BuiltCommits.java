package pct.executor.isolated;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import pct.workspace.change.Change;
import pct.workspace.git.RepoPath;

/**
 * The commits that a task's work has become. Until delivery they exist only in the workspace's store.
 *
 * @param base the commit that they stand on
 * @param head what the branch is to end at
 * @param submodules the commit that {@code head} records for each submodule that has changed
 * @param tags what each new tag's ref is to name
 * @param hookEdits what the repository's hooks changed
 * @param conflicts the files because of which no commit could be made
 */
record BuiltCommits(
        Optional<String> base,
        Optional<String> head,
        List<String> commits,
        Map<RepoPath, String> submodules,
        Map<String, String> tags,
        Change hookEdits,
        List<RepoPath> conflicts) {
    static BuiltCommits none(Optional<String> base, List<RepoPath> conflicts) {
        return new BuiltCommits(base, base, List.of(), Map.of(), Map.of(), Change.NONE, conflicts);
    }
}
