/**
 * A project's persistent shell: start it, send commands, interrupt them and read their status.
 * It connects the terminal engine to the history. The command line prints what it returns.
 */
@NullMarked
package pct.terminal.shell;

import org.jspecify.annotations.NullMarked;
