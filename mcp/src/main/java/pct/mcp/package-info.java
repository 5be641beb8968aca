/**
 * Tools over the Model Context Protocol. A {@link pct.mcp.Tool} knows nothing of the SDK; the two servers do.
 */
@NullMarked
package pct.mcp;

import org.jspecify.annotations.NullMarked;
