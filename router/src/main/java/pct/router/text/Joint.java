package pct.router.text;

/** How a clause follows the one before it, from the tightest to the loosest. */
public enum Joint {
    /** A conjunction that carries the subject and any negation over: and, 并. */
    AND,
    /** A space between Chinese words, as in dictated text. */
    PAUSE,
    COMMA,
    /** A conjunction that starts afresh: then, but, 然后. */
    THEN,
    SENTENCE,
    /** A line end or a semicolon, or the start of the text. */
    SEGMENT;

    public boolean startsSentence() {
        return this == SENTENCE || this == SEGMENT;
    }
}
