/**
 * The result of a run, as records, as JSON, and as a short text for a phone.
 * The JSON keys are a public interface; docs/report-format.md lists them.
 */
@NullMarked
package pct.executor.report;

import org.jspecify.annotations.NullMarked;
