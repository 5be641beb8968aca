/**
 * Starts child processes, always from an argument list and never from a line of shell.
 * Long-running commands are described here as a {@code Launch}, and run in a terminal.
 */
@NullMarked
package pct.system.process;

import org.jspecify.annotations.NullMarked;
