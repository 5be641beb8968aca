package pct.executor.review;

/** A change to one file that makes the check prove less. */
public record Weakening(Kind kind, String file) {
    public enum Kind {
        TESTS_REMOVED,
        TESTS_SKIPPED,
        CHECK_CHANGED
    }
}
