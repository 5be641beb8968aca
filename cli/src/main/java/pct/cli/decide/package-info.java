/** The commands with which a user sees what a run has done, and answers it, accepts it or rejects it. */
@NullMarked
package pct.cli.decide;

import org.jspecify.annotations.NullMarked;
