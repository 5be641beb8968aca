/** Terminals in which an agent drives prompts, installers and REPLs, and reads the screen as a person would. */
@NullMarked
package pct.terminal.interactive;

import org.jspecify.annotations.NullMarked;
