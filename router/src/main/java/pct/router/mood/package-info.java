/**
 * What each clause does: order, ask, tell or forbid; and whether a passage is about software.
 * The grammar is here, and its words are in the rules.
 */
@NullMarked
package pct.router.mood;

import org.jspecify.annotations.NullMarked;
