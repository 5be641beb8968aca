/**
 * One task through start, auto and summary: attempts, turns, limits and back-off.
 * Start reading at {@link pct.executor.task.TaskRunner}.
 */
@NullMarked
package pct.executor.task;

import org.jspecify.annotations.NullMarked;
