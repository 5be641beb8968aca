package pct.executor.report;

/** The outcome of an attempt, and the reason for it. */
public record Verdict(Outcome outcome, String reason) {
    /** Whether another attempt could end better. */
    public boolean isWorthRetrying() {
        return outcome == Outcome.FAILED || outcome == Outcome.TIMEOUT;
    }
}
