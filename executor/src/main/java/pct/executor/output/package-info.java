/**
 * Reading what commands print: plain lines from raw logs, the lines that tell of errors, and excerpts for an agent.
 * No operation here reads more than a fixed amount, however long the log.
 */
@NullMarked
package pct.executor.output;

import org.jspecify.annotations.NullMarked;
