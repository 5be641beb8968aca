/**
 * Turns a message into a {@link pct.router.Plan}. It is deterministic, starts no process and never guesses a project.
 * It matches on folded text, and passes the user's original text to the tasks. An "order" is an imperative request.
 */
@NullMarked
package pct.router;

import org.jspecify.annotations.NullMarked;
