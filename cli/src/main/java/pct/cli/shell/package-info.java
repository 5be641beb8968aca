/**
 * The commands of a project's lasting shell and its session.
 * Scripts read their output, so it is the same in every language.
 */
@NullMarked
package pct.cli.shell;

import org.jspecify.annotations.NullMarked;
