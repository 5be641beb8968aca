/**
 * Turns a task file into a plan. The file is plain text, YAML or JSON.
 * Every error in the file is reported before any task runs.
 */
@NullMarked
package pct.router.batch;

import org.jspecify.annotations.NullMarked;
