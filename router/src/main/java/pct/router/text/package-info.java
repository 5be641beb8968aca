/**
 * A message as the router sees it: folded, with code and quotations hidden, and cut into clauses.
 * Every stretch of it can give back the user's own characters.
 */
@NullMarked
package pct.router.text;

import org.jspecify.annotations.NullMarked;
