/** Removes old runs and old terminal history from the state folder. */
@NullMarked
package pct.executor.retention;

import org.jspecify.annotations.NullMarked;
