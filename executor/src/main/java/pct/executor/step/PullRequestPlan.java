package pct.executor.step;

import java.util.List;
import java.util.Optional;
import pct.executor.remote.GitRemote;

/**
 * Where one pass of a task sends its work for a pull request. It is decided before an agent starts.
 *
 * @param baseCommit the tip of the base, which the project now has
 * @param branch the pull request's
 * @param isNameChosen whether that name is the user's or an open pull request's. Otherwise the branch of earlier work comes first
 * @param start what that branch starts from if it is new
 * @param digest the same for every task with the same words, base and user
 * @param isRepeat whether an earlier run of the same task has left its work on the branch
 * @param conflictingHead the pull request's tip, if its work is to be merged with the base
 */
public record PullRequestPlan(
        Route route,
        String base,
        String baseCommit,
        String branch,
        boolean isNameChosen,
        String start,
        String digest,
        boolean isRepeat,
        Optional<String> conflictingHead) {
    public boolean startsAtBase() {
        return start.equals(baseCommit);
    }

    /**
     * The two repositories, which differ where there is a fork.
     *
     * @param repository the URL of the one that gets the pull request
     * @param headRepository the path of the one that gets the branch
     */
    public record Route(
            String repository, GitRemote toBase, String headRepository, GitRemote toHead, List<String> warnings) {}
}
