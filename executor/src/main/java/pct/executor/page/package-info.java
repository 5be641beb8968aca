/**
 * A run as one HTML page for a phone: the verdicts, the tests and each file's diff.
 * The page has no script, asks for nothing, and holds no secret or local path.
 */
@NullMarked
package pct.executor.page;

import org.jspecify.annotations.NullMarked;
