/**
 * One turn of an agent: run this brief, tell these events, give this reply.
 * An agent's word counts for whether it finished, never for whether the task succeeded.
 */
@NullMarked
package pct.agents.turn;

import org.jspecify.annotations.NullMarked;
