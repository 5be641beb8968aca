/**
 * Prepares a message for the router: folds it, masks code and quotations, and cuts it into clauses.
 * Every range can be mapped back to the user's original text.
 */
@NullMarked
package pct.router.text;

import org.jspecify.annotations.NullMarked;
