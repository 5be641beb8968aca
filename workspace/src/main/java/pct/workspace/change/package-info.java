/**
 * A change: each file's version before and after, with the contents in a store outside the repository.
 * It can be shown, and merged into any other state of the files.
 */
@NullMarked
package pct.workspace.change;

import org.jspecify.annotations.NullMarked;
