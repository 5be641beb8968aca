package pct.forge.api;

import java.util.List;
import java.util.Optional;
import pct.rules.error.PctException;

/**
 * One repository on a forge. A read is retried. A write is sent again only after a rate limit, because one whose answer
 * was lost may have been done. Failures are {@link PctException}s that a {@link ForgeFailure} has caused.
 */
public interface Forge {
    /** The login of the token's owner. */
    String user();

    /** Absent if there is none, or if the user may not see it. */
    Optional<Repository> repository();

    /** Whether the forge has this branch, and protects it. */
    boolean isProtected(String branch);

    /** Makes the user's fork, and returns its path. */
    String fork();

    Optional<Issue> issue(String number);

    /** The pull requests from a branch: all that are open, and at least the latest other one into {@code base}. */
    List<PullRequest> find(String headRepository, String branch, String base);

    PullRequest open(Proposal proposal);

    PullRequest pullRequest(int number);

    /** For its head commit. */
    Ci ci(PullRequest request);

    /** The end of a job's log, if the forge has it. */
    Optional<String> log(PullRequest request, Ci.Job job);

    Reviews reviews(PullRequest request);

    /** Those of the conversation, of reviews, and on lines. Threads that are known to be resolved are left out. */
    List<Comment> comments(PullRequest request);

    void comment(PullRequest request, String text);

    void setDraft(PullRequest request, boolean draft);

    void close(PullRequest request);

    /** Merges by the repository's usual method, provided that the head commit is still that of {@code request}. */
    void merge(PullRequest request);
}
