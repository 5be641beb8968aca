/**
 * Decides which of a run's tasks may start now, and which may run in parallel.
 * A failed task blocks only the tasks that need it.
 */
@NullMarked
package pct.executor.schedule;

import org.jspecify.annotations.NullMarked;
