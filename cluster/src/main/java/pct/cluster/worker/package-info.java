/** A worker's side. Each task is a run of its own there, which is called a part. */
@NullMarked
package pct.cluster.worker;

import org.jspecify.annotations.NullMarked;
