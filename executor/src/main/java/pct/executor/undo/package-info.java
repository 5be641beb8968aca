/** What is saved before each task, and how a run is taken back. */
@NullMarked
package pct.executor.undo;

import org.jspecify.annotations.NullMarked;
