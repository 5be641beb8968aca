package pct.rules.text;

/** Folded text that knows where each of its characters came from. */
public final class Folded {
    private final String original;
    private final String text;
    private final int[] origins;

    Folded(String original, String text, int[] origins) {
        this.original = original;
        this.text = text;
        this.origins = origins;
    }

    public String text() {
        return text;
    }

    /** The characters, as typed, that gave a range of the folded text. The invisible ones that follow them are included. */
    public String original(int from, int to) {
        return from >= to ? "" : original.substring(from == 0 ? 0 : origin(from), origin(to));
    }

    private int origin(int index) {
        return index == text.length() ? original.length() : origins[index];
    }
}
