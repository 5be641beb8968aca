/**
 * The one exception that reaches the user, and the exit codes of the program.
 * Every module throws it; only the command line prints it.
 */
@NullMarked
package pct.rules.error;

import org.jspecify.annotations.NullMarked;
