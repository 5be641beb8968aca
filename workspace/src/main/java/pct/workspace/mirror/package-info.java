/**
 * Keeping a second folder like the checkout, by copying only what has changed in either.
 * Nothing here knows git's data or a task.
 */
@NullMarked
package pct.workspace.mirror;

import org.jspecify.annotations.NullMarked;
