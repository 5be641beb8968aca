package pct.executor.verify;

import pct.executor.report.Outcome;

/** What an attempt shows. */
public record Verdict(Outcome outcome, String reason) {
    /** Whether another attempt could end better. */
    public boolean isWorthRetrying() {
        return outcome == Outcome.FAILED || outcome == Outcome.TIMEOUT;
    }
}
