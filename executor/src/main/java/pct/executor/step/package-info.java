/**
 * A task's context, and how it runs a step: on its worker, once, with the result in the journal.
 * All the other stages of a task build on it.
 */
@NullMarked
package pct.executor.step;

import org.jspecify.annotations.NullMarked;
