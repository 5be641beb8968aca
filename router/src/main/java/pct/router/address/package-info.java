/**
 * Which projects a message speaks to, and which of its words belong to each.
 * A name counts by its place and the words around it; nothing is guessed from likeness.
 */
@NullMarked
package pct.router.address;

import org.jspecify.annotations.NullMarked;
