/** Finds the changes by which a check can pass without the work being done. */
@NullMarked
package pct.executor.review;

import org.jspecify.annotations.NullMarked;
