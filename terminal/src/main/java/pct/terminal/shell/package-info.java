/**
 * Driving a project by hand: start, send, read, decide.
 * It joins the terminal engine to the history, and words nothing: commands print what it returns.
 */
@NullMarked
package pct.terminal.shell;

import org.jspecify.annotations.NullMarked;
