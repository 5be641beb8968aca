/** What Kimi Code does not tell over the Agent Client Protocol. */
@NullMarked
package pct.agents.kimi;

import org.jspecify.annotations.NullMarked;
