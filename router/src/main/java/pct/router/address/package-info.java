/**
 * Finds addresses, the words that say in which project to work, and splits a message at them.
 * A name counts by its position and the words around it. Similar names are never guessed.
 */
@NullMarked
package pct.router.address;

import org.jspecify.annotations.NullMarked;
