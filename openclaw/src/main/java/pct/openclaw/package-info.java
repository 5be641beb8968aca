/**
 * The OpenClaw integration: its command line, the plugin's installer and the doctor's checks.
 * It also sends a run's progress and report to the chat that started the run.
 */
@NullMarked
package pct.openclaw;

import org.jspecify.annotations.NullMarked;
