/**
 * Finds an agent by its name: the descriptor, the program and the protocol.
 * Each protocol has a package of its own.
 */
@NullMarked
package pct.agents;

import org.jspecify.annotations.NullMarked;
