/**
 * Projects: finding them by name, their tmux session names, and the routing log that pct writes in them.
 * A project is identified by the real path of its git root or, for the terminal commands, of a plain folder.
 */
@NullMarked
package pct.workspace.project;

import org.jspecify.annotations.NullMarked;
