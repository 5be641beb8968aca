/**
 * Projects: finding them by name, what pct remembers of each, and the files that it leaves in them.
 * A project is the real path of its git root.
 */
@NullMarked
package pct.workspace.project;

import org.jspecify.annotations.NullMarked;
