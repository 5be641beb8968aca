/**
 * The words and patterns that pct decides by: the defaults in YAML, merged with the user's {@code rules.yaml}.
 * What a match means is up to the module that asks.
 */
@NullMarked
package pct.rules;

import org.jspecify.annotations.NullMarked;
