/**
 * The terminal engine. People watch through tmux; commands, environments, output and exit codes travel in files.
 * The shell scripts beside these classes are its other half, and run in the panes.
 */
@NullMarked
package pct.terminal.engine;

import org.jspecify.annotations.NullMarked;
