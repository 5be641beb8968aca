/**
 * A thin client for the tmux server. Targets are exact ids or names, and users' text is passed through buffers.
 * Each workaround names the tmux behaviour that makes it necessary.
 */
@NullMarked
package pct.terminal.tmux;

import org.jspecify.annotations.NullMarked;
