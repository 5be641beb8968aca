/**
 * What has run in a project's terminal: every command and agent run, numbered, with its state and its log.
 * {@code .pct-state.json} is a copy of the latest state, for users of the older scripts.
 */
@NullMarked
package pct.terminal.history;

import org.jspecify.annotations.NullMarked;
