/**
 * Saving a checkout before a task works in it, finding what has changed since, and taking changes back.
 * The contents of files are in the content store.
 */
@NullMarked
package pct.workspace.checkpoint;

import org.jspecify.annotations.NullMarked;
