/** Any agent that speaks version 1 of the Agent Client Protocol. The client is a program of its own in the tmux window, so
 * that a turn outlives pct. */
@NullMarked
package pct.agents.acp;

import org.jspecify.annotations.NullMarked;
