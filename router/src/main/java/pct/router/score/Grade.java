package pct.router.score;

import java.util.Locale;

/** The worst thing that is wrong with a plan. */
public enum Grade {
    RIGHT,
    RAN_DESPITE_BYPASS,
    /** It runs, and the message is no request. */
    FALSE_RUN,
    /** It does not run, for another reason than the label's. */
    OTHER_REFUSAL,
    MISSED,
    FALSE_CONSENT,
    WRONG_PROJECT,
    WRONG_SPLIT,
    WRONG_TEXT,
    MISSED_CONSENT;

    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
