/**
 * The one way in which pct starts a child process: an argument list, never a line of shell.
 * Anything that runs for long goes through a terminal instead.
 */
@NullMarked
package pct.system.process;

import org.jspecify.annotations.NullMarked;
