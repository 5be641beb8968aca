package pct.router.mood;

/** What the words before a passage have already shown. */
public enum Lead {
    NONE,
    /** A project was addressed, so an order is likely. */
    ADDRESSED,
    /** As that, with words such as "could you", so a question mark does not make it a question. */
    POLITE
}
