package pct.cluster.flow;

import java.util.List;
import java.util.Optional;
import pct.router.followup.FollowUp;

/**
 * An order as one worker gets it. Only the holder of the latest lease may write to a remote.
 *
 * @param epoch counts the order's leases
 * @param replies the order's, and any that have come since
 * @param home the worker that had the task last
 * @param permits those that earlier leases of this order were given
 * @param base the branch of the task that it builds on
 */
public record Lease(
        TaskOrder order,
        int epoch,
        List<FollowUp> replies,
        Optional<TaskHome> home,
        List<AllowedPush> permits,
        Optional<String> base) {}
