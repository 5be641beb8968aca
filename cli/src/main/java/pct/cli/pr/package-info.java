/** The commands for a run's pull requests. */
@NullMarked
package pct.cli.pr;

import org.jspecify.annotations.NullMarked;
