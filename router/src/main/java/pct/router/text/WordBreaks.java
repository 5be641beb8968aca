package pct.router.text;

import com.ibm.icu.text.BreakIterator;
import java.util.Locale;

/** Where Chinese words begin and end, by ICU's dictionary. It is slow to load, so it is asked only about single characters. */
public final class WordBreaks {
    private static final int CONTEXT = 6;

    private WordBreaks() {}

    /** The dictionary's word around a position, as its start and its end. */
    public record Word(int start, int end) {}

    public static Word around(String text, int at) {
        int from = Math.max(0, at - CONTEXT);
        String near = text.substring(from, Math.min(text.length(), at + CONTEXT));
        BreakIterator breaks = BreakIterator.getWordInstance(Locale.CHINESE);
        breaks.setText(near);
        int end = breaks.following(at - from);
        return new Word(from + breaks.previous(), from + end);
    }
}
