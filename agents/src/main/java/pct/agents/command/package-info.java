/**
 * Any program as an agent.
 * Only its exit code and its last lines are read.
 */
@NullMarked
package pct.agents.command;

import org.jspecify.annotations.NullMarked;
