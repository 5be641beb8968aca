package pct.cluster.flow;

import pct.executor.report.Placement;
import pct.executor.step.WriteGate;

/**
 * A push that a worker was allowed to make. Until it has arrived, only the remote can tell whether it was made.
 *
 * @param placement the task's commits and their size
 * @param replies how many of the user's replies that work has followed
 */
public record AllowedPush(TaskHome home, WriteGate.Push push, Placement placement, int replies) {}
