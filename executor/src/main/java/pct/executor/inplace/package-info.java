/**
 * Tasks that work in the user's own checkout.
 * The agent's changes are told from everyone else's by snapshots around each turn.
 */
@NullMarked
package pct.executor.inplace;

import org.jspecify.annotations.NullMarked;
