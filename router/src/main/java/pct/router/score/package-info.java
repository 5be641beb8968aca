/**
 * Grades the router's plans against labelled messages.
 * {@code pct rules test} and the router's own tests both use it.
 */
@NullMarked
package pct.router.score;

import org.jspecify.annotations.NullMarked;
