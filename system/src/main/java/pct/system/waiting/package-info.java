/**
 * Waiting for a file or a time, and the signals and requests that cancel it.
 * No wait relies on a file watch alone.
 */
@NullMarked
package pct.system.waiting;

import org.jspecify.annotations.NullMarked;
