/**
 * {@code pct serve}: conversations as an OpenAI-compatible model, and the bridge through which they reach the gateway.
 */
@NullMarked
package pct.openclaw.provider;

import org.jspecify.annotations.NullMarked;
