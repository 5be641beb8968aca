package pct.executor.report;

import java.util.Locale;
import pct.rules.message.Language;

/** How a task ended. */
public enum Outcome {
    VERIFIED("outcome.verified"),
    UNVERIFIED("outcome.unverified"),
    ANSWERED("outcome.answered"),
    NO_CHANGE("outcome.noChange"),
    NEEDS_REVIEW("outcome.needsReview"),
    NEEDS_INPUT("outcome.needsInput"),
    FAILED("outcome.failed"),
    TIMEOUT("outcome.timeout"),
    BLOCKED("outcome.blocked"),
    INVALID_PROJECT("outcome.invalidProject"),
    SKIPPED("outcome.skipped"),
    CANCELLED("outcome.cancelled");

    private final String key;

    Outcome(String key) {
        this.key = key;
    }

    public boolean isSuccess() {
        return this == VERIFIED || this == UNVERIFIED || this == ANSWERED;
    }

    /** The name in JSON. */
    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public String in(Language language) {
        return language.say(key);
    }
}
