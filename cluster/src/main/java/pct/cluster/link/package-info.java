/** The connection to Temporal, and what can be read there without any worker. */
@NullMarked
package pct.cluster.link;

import org.jspecify.annotations.NullMarked;
