/**
 * Git operations: status, snapshots and commit queries, and saving and restoring checkpoints.
 * Only a restore changes the user's index, objects or refs.
 */
@NullMarked
package pct.workspace.git;

import org.jspecify.annotations.NullMarked;
