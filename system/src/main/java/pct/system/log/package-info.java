/**
 * Reading what commands print: plain lines from raw logs, the lines that tell of errors, and excerpts for an agent.
 * Nothing here holds more than a fixed amount in memory, however long the log.
 */
@NullMarked
package pct.system.log;

import org.jspecify.annotations.NullMarked;
