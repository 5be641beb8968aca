/**
 * Lasting conversations, each with an interactive Claude Code in a window of its own.
 * Start reading at {@link pct.executor.conversation.Switchboard}.
 */
@NullMarked
package pct.openclaw.conversation;

import org.jspecify.annotations.NullMarked;
