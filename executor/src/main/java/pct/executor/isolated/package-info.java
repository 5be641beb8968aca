/** A task in a private workspace: where it starts, what it has changed, and how that change is committed and
 * delivered, or held for the user to decide on. */
@NullMarked
package pct.executor.isolated;

import org.jspecify.annotations.NullMarked;
