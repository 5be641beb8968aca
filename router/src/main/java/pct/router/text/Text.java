package pct.router.text;

import java.text.Normalizer;
import java.util.regex.Pattern;
import pct.rules.Rules;
import pct.rules.text.Folded;
import pct.rules.text.Folding;

/** A range of a message. Its three folded views have equal lengths, so that a position in one is a position in all. */
public final class Text {
    private static final Pattern INVISIBLE = Pattern.compile("\\p{Cf}");

    private final Views views;
    private final int from;
    private final int to;

    private record Views(Folded folded, String unpasted, String speech, String outline) {}

    private Text(Views views, int from, int to) {
        this.views = views;
        this.from = from;
        this.to = to;
    }

    /** For a name or a line. It does not look for pastes. */
    public static Text of(String message) {
        Folded folded = Folding.withOffsets(message);
        return of(folded, folded.text(), Masking.hideData(folded.text()));
    }

    /** A whole message, in which logs and scripts may stand. */
    public static Text of(String message, Rules rules) {
        Folded folded = Folding.withOffsets(message);
        String speech = Masking.hideData(folded.text());
        String unpasted = new Pastes(rules).hide(folded.text(), speech);
        // A stray quotation mark in a log must not hide the words after the log.
        return of(folded, unpasted, unpasted.equals(folded.text()) ? speech : Masking.hideData(unpasted));
    }

    private static Text of(Folded folded, String unpasted, String speech) {
        return new Text(new Views(folded, unpasted, speech, Masking.hideBrackets(speech)), 0, speech.length());
    }

    public boolean holdsPaste() {
        return speech().indexOf(Pastes.PASTED) >= 0;
    }

    /** As typed. */
    public String original() {
        return views.folded().original(from, to);
    }

    /** In the case in which it was typed, but with ordinary widths and no invisible characters. */
    public String plain() {
        return INVISIBLE
                .matcher(Normalizer.normalize(original(), Normalizer.Form.NFKC))
                .replaceAll("");
    }

    /** With pastes blanked. A name may stand in quotes, so those are not. */
    public String folded() {
        return views.unpasted().substring(from, to);
    }

    /** As {@link #folded}, with code, quotations and URLs blanked: they are data, not the user speaking. */
    public String speech() {
        return views.speech().substring(from, to);
    }

    /** As {@link #speech}, with what stands in brackets blanked too: only here can a message be split. */
    public String outline() {
        return views.outline().substring(from, to);
    }

    public int length() {
        return to - from;
    }

    /** Where it ends in a text that holds it. */
    public int endIn(Text outer) {
        return to - outer.from;
    }

    public Text slice(int start, int end) {
        return new Text(views, from + start, from + Math.max(start, end));
    }

    public Text from(int start) {
        return slice(start, length());
    }

    /** Without any of the given characters at its start, and of the others at its end. */
    public Text strip(String leading, String trailing) {
        int start = from;
        int end = to;
        while (start < end && leading.indexOf(views.speech().charAt(start)) >= 0) {
            start++;
        }
        while (end > start && trailing.indexOf(views.speech().charAt(end - 1)) >= 0) {
            end--;
        }
        return new Text(views, start, end);
    }

    /** Whether this character comes next in the message, spaces apart. */
    public boolean isBefore(char character) {
        int at = to;
        while (views.speech().startsWith(" ", at)) {
            at++;
        }
        return at < views.speech().length() && views.speech().charAt(at) == character;
    }

    public boolean saysNothing() {
        return strip(" \n;,:.。!", "").length() == 0;
    }
}
