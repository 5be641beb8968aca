/**
 * Interactive terminals, in which an agent answers prompts and drives installers and REPLs by reading the screen.
 * The responses and the files are compatible with clrun.
 */
@NullMarked
package pct.terminal.interactive;

import org.jspecify.annotations.NullMarked;
