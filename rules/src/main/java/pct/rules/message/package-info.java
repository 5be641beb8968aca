/**
 * What pct tells its users, in English and Chinese.
 * The texts are in resource bundles, one for each topic, which are read when first needed.
 */
@NullMarked
package pct.rules.message;

import org.jspecify.annotations.NullMarked;
