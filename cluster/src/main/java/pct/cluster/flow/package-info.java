/** The workflows, and the messages in their histories. Both must stay readable for a batch that is running: see ReplayTest. */
@NullMarked
package pct.cluster.flow;

import org.jspecify.annotations.NullMarked;
