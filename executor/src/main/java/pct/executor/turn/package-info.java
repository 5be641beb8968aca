/** A task's turns with its agents: who takes each, in which thread and sandbox, and at what cost in tokens. */
@NullMarked
package pct.executor.turn;

import org.jspecify.annotations.NullMarked;
