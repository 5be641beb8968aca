/**
 * {@code pct serve}: an HTTP server that offers conversations as an OpenAI-compatible model.
 * Its MCP bridge lets those conversations call the gateway's tools.
 */
@NullMarked
package pct.openclaw.provider;

import org.jspecify.annotations.NullMarked;
