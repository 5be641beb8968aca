/**
 * Persistent conversations, each with an interactive Claude Code in its own tmux window.
 * Start reading at {@link pct.openclaw.conversation.Conversations}.
 */
@NullMarked
package pct.openclaw.conversation;

import org.jspecify.annotations.NullMarked;
