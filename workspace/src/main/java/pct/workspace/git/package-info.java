/**
 * Git operations: status, snapshots and commit queries.
 * None of them changes the user's index or refs.
 */
@NullMarked
package pct.workspace.git;

import org.jspecify.annotations.NullMarked;
