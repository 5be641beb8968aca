/**
 * Reads command output: plain lines from raw logs, error lines, and excerpts for an agent. Also formats text for display.
 * Memory use is bounded, however long the log is.
 */
@NullMarked
package pct.system.log;

import org.jspecify.annotations.NullMarked;
