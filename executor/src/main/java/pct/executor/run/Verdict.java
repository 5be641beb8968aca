package pct.executor.run;

import pct.executor.report.Outcome;

/** What an attempt shows. */
record Verdict(Outcome outcome, String reason) {
    /** Whether another attempt could end better. */
    boolean isWorthRetrying() {
        return outcome == Outcome.FAILED || outcome == Outcome.TIMEOUT;
    }
}
