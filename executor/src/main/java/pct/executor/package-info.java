/**
 * Plan in, report out.
 * {@link pct.executor.RunService} is the entry point for every front end, and {@link pct.executor.Planner} makes its
 * plans.
 */
@NullMarked
package pct.executor;

import org.jspecify.annotations.NullMarked;
