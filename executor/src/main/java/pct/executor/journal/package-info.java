/** Runs on disk: the journal of each, who is running it, and the report that follows from both. */
@NullMarked
package pct.executor.journal;

import org.jspecify.annotations.NullMarked;
