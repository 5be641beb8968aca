/**
 * Decides whether each clause orders, asks, narrates or forbids, and whether a passage is about software.
 * The grammar is here, and its words are in the YAML rules.
 */
@NullMarked
package pct.router.mood;

import org.jspecify.annotations.NullMarked;
