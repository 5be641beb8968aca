/**
 * The commands that install, examine and serve pct.
 * None of them starts a run.
 */
@NullMarked
package pct.cli.setup;

import org.jspecify.annotations.NullMarked;
