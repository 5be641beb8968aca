/**
 * A task's private workspace: a repository of its own that looks like the user's checkout.
 * Start reading at {@link pct.workspace.copy.PrivateCopy}.
 */
@NullMarked
package pct.workspace.copy;

import org.jspecify.annotations.NullMarked;
