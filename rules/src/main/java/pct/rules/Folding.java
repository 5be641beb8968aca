package pct.rules;

/** The form in which messages and rules' words are compared. It keeps every character's position. */
public final class Folding {
    private static final int FULL_WIDTH_OFFSET = '！' - '!';

    private Folding() {}

    /** Lower case, with full-width forms as ASCII and every kind of space as a plain one. */
    public static String fold(String text) {
        char[] folded = text.toCharArray();
        for (int i = 0; i < folded.length; i++) {
            char c = folded[i];
            if (c >= '！' && c <= '～') {
                c = (char) (c - FULL_WIDTH_OFFSET);
            } else if (c == '\r') {
                c = '\n';
            } else if (c == '\t' || Character.isSpaceChar(c) || Character.getType(c) == Character.FORMAT) {
                c = ' ';
            }
            folded[i] = Character.toLowerCase(c);
        }
        return new String(folded);
    }
}
