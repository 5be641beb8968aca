/**
 * Checks that this machine can run a task, by trying each part for real.
 * A failure comes with its fix.
 */
@NullMarked
package pct.executor.doctor;

import org.jspecify.annotations.NullMarked;
