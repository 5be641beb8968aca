/**
 * A project's check: which command it is, and the result of one run.
 * It is chosen before the agent starts, so that the agent cannot choose how its work is verified.
 */
@NullMarked
package pct.executor.check;

import org.jspecify.annotations.NullMarked;
