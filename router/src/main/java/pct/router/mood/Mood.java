package pct.router.mood;

/** The grammatical mood of a clause. */
public enum Mood {
    REQUEST,
    QUESTION,
    /** It says what not to do. */
    NEGATED,
    /** It tells what someone did or will do. */
    NARRATION,
    /** It comments on how things are. */
    REMARK,
    /** No sign of any of these: a bare phrase, a bug report, or an order with a verb that no rule knows. */
    UNMARKED
}
