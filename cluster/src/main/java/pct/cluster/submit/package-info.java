/** The submitter's side: it turns a run's open tasks into orders, and their results into its own journal. */
@NullMarked
package pct.cluster.submit;

import org.jspecify.annotations.NullMarked;
