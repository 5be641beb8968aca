/**
 * Claude Code: its permissions and its events in print mode.
 * Conversations share the part that does not depend on the mode.
 */
@NullMarked
package pct.agents.claude;

import org.jspecify.annotations.NullMarked;
