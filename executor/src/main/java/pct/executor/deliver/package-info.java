/**
 * How a task's work reaches the user.
 * It starts with the folder in which the task works, and ends with a push.
 */
@NullMarked
package pct.executor.deliver;

import org.jspecify.annotations.NullMarked;
