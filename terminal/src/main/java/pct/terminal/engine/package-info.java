/**
 * Runs jobs in tmux panes, where people can watch. Commands, environments, output and exit codes are passed in files.
 * The shell scripts in this package's resources run in the panes; {@code keeper.sh} (the keeper) feeds a shell its queue.
 */
@NullMarked
package pct.terminal.engine;

import org.jspecify.annotations.NullMarked;
