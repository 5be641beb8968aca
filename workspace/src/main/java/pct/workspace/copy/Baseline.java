package pct.workspace.copy;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import pct.workspace.change.Change;
import pct.workspace.git.RepoPath;

/**
 * What a workspace started from. The files of submodules and inner repositories count as the project's own.
 *
 * @param head absent before the first commit
 * @param branch the one that the user had checked out
 * @param refs those of the user's repository, without the stash
 * @param usersWork how the workspace's files differed from {@code head}
 * @param leftOut the user's uncommitted work, where the workspace started without it
 * @param hidden the files in that work whose edits the user hides from git
 * @param ignored the outermost files and folders that git ignored
 * @param nested the commit that each submodule and inner repository had checked out
 * @param python whether the project holds a Python package
 */
public record Baseline(
        Optional<String> head,
        Optional<String> branch,
        Map<String, String> refs,
        Change usersWork,
        Change leftOut,
        Set<RepoPath> hidden,
        Set<RepoPath> ignored,
        Map<RepoPath, String> nested,
        boolean python) {

    /** The commits that existed, with all that they lead to. */
    public List<String> knownCommits() {
        return Stream.concat(head.stream(), refs.values().stream()).distinct().toList();
    }
}
