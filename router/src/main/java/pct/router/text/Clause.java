package pct.router.text;

/**
 * A range of a text, with any question mark that closes it.
 *
 * @param cut where the text before it ends, which is before the punctuation or conjunction between them
 */
public record Clause(Joint joint, int cut, int start, int end) {}
