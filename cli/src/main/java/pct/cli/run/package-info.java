/**
 * The commands that plan, start, follow and take back runs.
 * They parse, call {@link pct.executor.RunService} and print.
 */
@NullMarked
package pct.cli.run;

import org.jspecify.annotations.NullMarked;
