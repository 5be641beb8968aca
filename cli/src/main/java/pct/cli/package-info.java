/**
 * The entry point, and the one place where objects are put together.
 * Each command is given only what it uses.
 */
@NullMarked
package pct.cli;

import org.jspecify.annotations.NullMarked;
