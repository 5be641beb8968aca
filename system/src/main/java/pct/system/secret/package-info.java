/**
 * Redacts secrets: the values of the caller's secret variables, and text that looks like a token.
 * Text goes through this one redactor before it leaves pct.
 */
@NullMarked
package pct.system.secret;

import org.jspecify.annotations.NullMarked;
