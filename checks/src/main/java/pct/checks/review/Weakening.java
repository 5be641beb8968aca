package pct.checks.review;

/**
 * One way in which a change makes the check prove less.
 *
 * @param subject a test's name or a file
 */
public record Weakening(Kind kind, String subject) {
    public enum Kind {
        REMOVED,
        SKIPPED,
        /** It still runs, and has lost its assertions, or some of them for nothing in return. */
        EMPTIED,
        /** The original test fails on the new code. */
        EXPECTATION_CHANGED,
        CHECK_CHANGED,
        TEST_AWARE_CODE,
        DEPENDENCIES_EDITED
    }
}
