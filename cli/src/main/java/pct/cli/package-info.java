/**
 * The commands. Each parses its arguments, calls the router or the executor, and prints.
 * {@link pct.cli.Wiring} is the one place where objects are put together.
 */
@NullMarked
package pct.cli;

import org.jspecify.annotations.NullMarked;
