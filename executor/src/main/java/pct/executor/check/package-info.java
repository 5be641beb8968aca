/**
 * A project's own check: which command it is, and what one run of it shows.
 * It is chosen before the agent starts, so that the agent cannot choose its own judge.
 */
@NullMarked
package pct.executor.check;

import org.jspecify.annotations.NullMarked;
