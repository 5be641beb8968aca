/**
 * What an agent has made of its workspace: the change, the ignored files and the commits.
 * It is the difference from the start, and nothing is attributed by timing.
 */
@NullMarked
package pct.workspace.work;

import org.jspecify.annotations.NullMarked;
