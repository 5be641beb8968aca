/** What OpenCode does not tell over the Agent Client Protocol. */
@NullMarked
package pct.agents.opencode;

import org.jspecify.annotations.NullMarked;
