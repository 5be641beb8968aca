/**
 * Plan in, report out. {@link pct.executor.run.Executor} takes each task through start, auto and summary.
 * {@code Judge} decides and touches nothing; {@code AutoLoop} repeats attempts until it is content.
 */
@NullMarked
package pct.executor.task;

import org.jspecify.annotations.NullMarked;
