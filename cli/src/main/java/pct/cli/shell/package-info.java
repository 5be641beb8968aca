/**
 * The commands of a project's persistent shell and its session.
 * Scripts parse their standard output, so it is always in English.
 */
@NullMarked
package pct.cli.shell;

import org.jspecify.annotations.NullMarked;
