/**
 * A run's tasks in order: which may start now, side by side with which.
 * One that fails holds up only those that need it.
 */
@NullMarked
package pct.executor.schedule;

import org.jspecify.annotations.NullMarked;
