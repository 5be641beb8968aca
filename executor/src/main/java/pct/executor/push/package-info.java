/** Where a push may go: the rules, for pct's own push and for the guard on an agent's. */
@NullMarked
package pct.executor.push;

import org.jspecify.annotations.NullMarked;
