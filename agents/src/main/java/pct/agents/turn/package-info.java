/**
 * One turn of an agent: a brief goes in, and events and a reply come out.
 * The agent is trusted on whether it finished, never on whether the task succeeded.
 */
@NullMarked
package pct.agents.turn;

import org.jspecify.annotations.NullMarked;
