package pct.cluster.flow;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import pct.executor.journal.Request;
import pct.executor.report.PullRequestLink;
import pct.router.Task;
import pct.router.followup.FollowUp;
import pct.rules.config.TokenLimits;

/**
 * One pass of one task, as the submitter hands it over.
 *
 * @param request a run of this one task, whose project is a git URL
 * @param replies all that the user has replied so far
 * @param followsUntil for {@link Purpose#SYNC}. Absent for one look
 * @param pullRequest the task's, if it has one
 * @param isRejected whether the user has rejected the work that it holds
 * @param maxTokens the limits that {@code resume} has set
 * @param home where earlier passes have left work
 * @param staysHome whether the pass makes no sense without that work
 * @param earlier the pushes that earlier passes were allowed
 */
public record TaskOrder(
        String runId,
        int round,
        int task,
        Request request,
        Purpose purpose,
        List<FollowUp> replies,
        Optional<Instant> followsUntil,
        Optional<PullRequestLink> pullRequest,
        boolean isRejected,
        TokenLimits maxTokens,
        Optional<TaskHome> home,
        boolean staysHome,
        List<AllowedPush> earlier) {
    /** What the pass does besides taking up replies. */
    public enum Purpose {
        /** The task, unless that has succeeded. */
        WORK,
        ACCEPT,
        /** To repair the task's pull request. */
        SYNC,
        NOTHING_ELSE
    }

    public Task planned() {
        return request.plan().tasks().get(0);
    }

    public String workflowId() {
        return Names.ofTask(runId, round, task);
    }
}
