/** A run's pull requests once they are open: their status, repairs after CI and review, merging and closing. */
@NullMarked
package pct.executor.sync;

import org.jspecify.annotations.NullMarked;
