/** Reads a check's results test by test, from the output and the reports of the usual runners. */
@NullMarked
package pct.checks.results;

import org.jspecify.annotations.NullMarked;
