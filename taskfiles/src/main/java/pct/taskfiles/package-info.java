/**
 * Turns a task file into a plan. The file is plain text, Markdown, CSV, YAML or JSON.
 * Every error in the file is reported before any task runs.
 */
@NullMarked
package pct.taskfiles;

import org.jspecify.annotations.NullMarked;
