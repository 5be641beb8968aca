/** The add-on that runs a batch on several machines. Temporal holds the queues and notices a machine that is gone. */
@NullMarked
package pct.cluster;

import org.jspecify.annotations.NullMarked;
