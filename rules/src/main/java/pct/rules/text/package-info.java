/**
 * Text normalization (folding), word lookup, globs, spelling suggestions and reading text files.
 * Rules, messages and project names are all folded in the same way before they are compared.
 */
@NullMarked
package pct.rules.text;

import org.jspecify.annotations.NullMarked;
