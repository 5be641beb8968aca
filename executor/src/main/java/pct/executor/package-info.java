/**
 * Plan in, report out.
 * {@link pct.executor.RunService} is the way in for every front end, and {@link pct.executor.Planner} makes its plans.
 */
@NullMarked
package pct.executor;

import org.jspecify.annotations.NullMarked;
