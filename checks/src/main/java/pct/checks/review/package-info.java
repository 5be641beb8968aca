/** Finds out whether a check passes because the work is done, or because the tests were changed. */
@NullMarked
package pct.checks.review;

import org.jspecify.annotations.NullMarked;
