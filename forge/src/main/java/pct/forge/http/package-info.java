/** Calls to a forge's REST API: paging, limits, retries, and keeping a token to its own host. */
@NullMarked
package pct.forge.http;

import org.jspecify.annotations.NullMarked;
