/**
 * Standard output and standard error: results, errors and progress.
 * All text passes through the redactor.
 */
@NullMarked
package pct.cli.print;

import org.jspecify.annotations.NullMarked;
