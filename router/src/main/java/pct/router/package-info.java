/**
 * Text in, {@link pct.router.Plan} out. The router is deterministic, starts no process and never guesses a project.
 * It matches on folded text and hands on the user's own characters.
 */
@NullMarked
package pct.router;

import org.jspecify.annotations.NullMarked;
