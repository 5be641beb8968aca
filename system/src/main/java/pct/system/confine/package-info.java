/** Runs code that an agent could have written with the user's credentials out of reach, and with little that it can write. */
@NullMarked
package pct.system.confine;

import org.jspecify.annotations.NullMarked;
