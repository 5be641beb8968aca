/**
 * Plan in, report out. {@link pct.executor.run.Executor} takes each task through start, auto and summary.
 * {@code Judge} decides and touches nothing; {@code AutoLoop} does and decides nothing.
 */
@NullMarked
package pct.executor.run;

import org.jspecify.annotations.NullMarked;
