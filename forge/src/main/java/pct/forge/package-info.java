/** Finds the forge of a repository and the user's login there, and opens it. */
@NullMarked
package pct.forge;

import org.jspecify.annotations.NullMarked;
