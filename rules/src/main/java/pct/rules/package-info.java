/**
 * The words and patterns that pct matches text against: the defaults in YAML, merged with the user's {@code rules.yaml}.
 * The module that uses a rule decides what a match means.
 */
@NullMarked
package pct.rules;

import org.jspecify.annotations.NullMarked;
