/**
 * The form in which words are compared, and the ways to look them up.
 * Rules, messages and projects' names all go through the same folding.
 */
@NullMarked
package pct.rules.text;

import org.jspecify.annotations.NullMarked;
