/**
 * Coding agents: the command line for one turn, and what its output says of how the turn went.
 * An agent's word counts for whether it finished, never for whether the task succeeded.
 */
@NullMarked
package pct.agents.turn;

import org.jspecify.annotations.NullMarked;
