/** The way back from a run to the chat that asked for it, and the installation of the plugin that leads there. */
@NullMarked
package pct.openclaw;

import org.jspecify.annotations.NullMarked;
