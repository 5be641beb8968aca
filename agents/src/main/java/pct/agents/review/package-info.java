/** A second agent's opinion of a change: what it is asked, and how its answer is read. */
@NullMarked
package pct.agents.review;

import org.jspecify.annotations.NullMarked;
