package pct.system.log;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.lang.UProperty;

/** Text as wide as a terminal draws it: a Chinese character or an emoji takes two columns, and an accent none. */
public final class Columns {
    private Columns() {}

    public static int of(String text) {
        return text.codePoints().map(Columns::of).sum();
    }

    /** At most this wide; a cut is marked. */
    public static String cut(String text, int columns) {
        if (of(text) <= columns) {
            return text;
        }
        int end = 0;
        for (int used = 1; (used += of(text.codePointAt(end))) <= columns; ) {
            end = text.offsetByCodePoints(end, 1);
        }
        return columns < 1 ? "" : text.substring(0, end) + "…";
    }

    /** The same, cut in the middle: names often differ only in their ends. */
    public static String abridge(String text, int columns) {
        if (of(text) <= columns) {
            return text;
        }
        String start = cut(text, columns / 2 + 1);
        int from = text.length();
        while (of(start) + of(text.substring(text.offsetByCodePoints(from, -1))) <= columns) {
            from = text.offsetByCodePoints(from, -1);
        }
        return start + text.substring(from);
    }

    /** Exactly this wide. */
    public static String fit(String text, int columns) {
        String shown = cut(text, columns);
        return shown + " ".repeat(columns - of(shown));
    }

    private static int of(int character) {
        if (character < 0x300) {
            return 1;
        }
        int type = Character.getType(character);
        if (type == Character.NON_SPACING_MARK || type == Character.ENCLOSING_MARK || type == Character.FORMAT) {
            return 0;
        }
        int width = UCharacter.getIntPropertyValue(character, UProperty.EAST_ASIAN_WIDTH);
        return width == UCharacter.EastAsianWidth.WIDE || width == UCharacter.EastAsianWidth.FULLWIDTH ? 2 : 1;
    }
}
