/**
 * Reads the structure of text, Markdown and CSV into lines, blocks and tables that know their line numbers.
 * What a task's own words mean is left to the router.
 */
@NullMarked
package pct.taskfiles.document;

import org.jspecify.annotations.NullMarked;
