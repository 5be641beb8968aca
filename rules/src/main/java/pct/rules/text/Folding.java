package pct.rules.text;

import com.ibm.icu.text.Normalizer2;
import com.ibm.icu.text.Transliterator;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/**
 * The form in which messages, names and rules' words are compared: lower case, ordinary widths, Simplified Chinese,
 * one kind of space and of line end, and no invisible characters. ICU's tables are slow to load, so each is loaded
 * by the first character that needs it.
 */
public final class Folding {
    private static final CharsetEncoder SIMPLIFIED = Charset.forName("GB2312").newEncoder();
    /** Traditional forms that the Simplified character set holds too. */
    private static final String IN_BOTH_SETS = "後乾著麽夥";

    /** Characters of the default rules that the Simplified set lacks, and that would load the table for every message. */
    private static final String RARE = "欸";

    private static final Map<Integer, String> KNOWN = new ConcurrentHashMap<>();

    private Folding() {}

    public static String fold(String text) {
        StringBuilder folded = new StringBuilder(text.length());
        for (int at = 0; at < text.length(); ) {
            at = append(folded, text, at);
        }
        return folded.toString();
    }

    public static Folded withOffsets(String original) {
        StringBuilder text = new StringBuilder(original.length());
        IntStream.Builder origins = IntStream.builder();
        for (int at = 0; at < original.length(); ) {
            int before = text.length();
            int next = append(text, original, at);
            for (int i = before; i < text.length(); i++) {
                origins.add(at);
            }
            at = next;
        }
        return new Folded(original, text.toString(), origins.build().toArray());
    }

    /** Folds the character at a position, and returns the position of the next. */
    private static int append(StringBuilder folded, String original, int at) {
        int character = original.codePointAt(at);
        if (character < 0x80) {
            folded.append(ascii((char) character));
        } else {
            folded.append(KNOWN.computeIfAbsent(character, Folding::other));
        }
        return at + (character == '\r' && original.startsWith("\r\n", at) ? 2 : Character.charCount(character));
    }

    private static char ascii(char character) {
        return character == '\r' || character == '\n' ? '\n' : character < ' ' ? ' ' : Character.toLowerCase(character);
    }

    private static String other(int character) {
        String typed = Character.toString(character);
        if (Character.UnicodeBlock.CJK_UNIFIED_IDEOGRAPHS.equals(Character.UnicodeBlock.of(character))) {
            return simplified(typed);
        }
        // Chinese punctuation, which would otherwise load the table for every message.
        if (character >= '！' && character <= '～') {
            return String.valueOf(ascii((char) (character - '！' + '!')));
        }
        if ("。、「」《》【】“”".contains(typed)) {
            return typed;
        }
        if (character == '’') {
            return "'";
        }
        if (character == 0x85 || character == 0x2028 || character == 0x2029) {
            return "\n";
        }
        // A circled number marks an item of a list, and as a plain digit it would join the next word.
        return character >= '①' && character <= '⑳' ? "•" : Compatibility.FOLD.normalize(typed);
    }

    private static synchronized String simplified(String character) {
        return (SIMPLIFIED.canEncode(character) && !IN_BOTH_SETS.contains(character)) || RARE.contains(character)
                ? character
                : Traditional.TO_SIMPLIFIED.transliterate(character);
    }

    /** It decomposes, so that a letter and its accent fold alike whether they came as one character or as two. */
    private static final class Compatibility {
        static final Normalizer2 FOLD = Normalizer2.getInstance(null, "nfkc_cf", Normalizer2.Mode.DECOMPOSE);
    }

    private static final class Traditional {
        static final Transliterator TO_SIMPLIFIED = Transliterator.getInstance("Hant-Hans");
    }
}
