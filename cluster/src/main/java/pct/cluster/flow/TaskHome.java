package pct.cluster.flow;

/**
 * Where a task's work is.
 *
 * @param worker the id that names the worker's own queue
 * @param host what reports call the worker
 * @param part the id of the task's run there
 */
public record TaskHome(String worker, String host, String part) {}
