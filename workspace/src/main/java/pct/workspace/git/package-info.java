/**
 * What pct asks of git: where a repository keeps its data, and what changed in it.
 * Looking leaves the user's index, objects and refs as they were.
 */
@NullMarked
package pct.workspace.git;

import org.jspecify.annotations.NullMarked;
