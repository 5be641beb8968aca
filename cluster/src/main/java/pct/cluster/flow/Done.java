package pct.cluster.flow;

import java.util.Set;
import pct.executor.report.TaskReport;

/**
 * What a worker makes of a lease.
 *
 * @param report redacted
 * @param replies how many of the user's replies it has taken up
 * @param settledComments those on its pull request that need no further pass
 */
public record Done(TaskHome home, TaskReport report, int replies, Set<String> settledComments) {}
