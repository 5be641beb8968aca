package pct.executor.report;

/** What an attempt shows. */
public record Verdict(Outcome outcome, String reason) {
    /** Whether another attempt could end better. */
    public boolean isWorthRetrying() {
        return outcome == Outcome.FAILED || outcome == Outcome.TIMEOUT;
    }
}
