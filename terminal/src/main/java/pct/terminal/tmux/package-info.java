/**
 * A thin client for the tmux server. Targets are exact ids, and no user's text enters an argument.
 * Each workaround names the behaviour of tmux that it answers.
 */
@NullMarked
package pct.terminal.tmux;

import org.jspecify.annotations.NullMarked;
