/** A task file in, a plan out: text in the router's language, YAML or JSON. */
@NullMarked
package pct.router.batch;

import org.jspecify.annotations.NullMarked;
