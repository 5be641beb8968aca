/** Gathers the evidence on a task's work: it installs what the work needs, runs the check, and runs it again where that tells more. */
@NullMarked
package pct.executor.check;

import org.jspecify.annotations.NullMarked;
