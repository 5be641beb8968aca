package pct.terminal.engine;

import java.util.Locale;

/**
 * What the system tells of the program in front on a terminal.
 *
 * @param working whether it is using the processor or the disk
 */
public record Probe(Reading reading, boolean working) {
    public enum Reading {
        /** It takes each key as it comes. */
        RAW,
        /** It takes a line, and shows none of it. */
        HIDDEN,
        /** It is blocked in a read from the terminal. */
        LINE,
        /** Only the cursor suggests it, by standing after text. */
        CURSOR,
        NONE;

        public static Reading of(String word) {
            return valueOf(word.toUpperCase(Locale.ROOT));
        }
    }

    static Probe parse(String answer) {
        String[] words = answer.strip().split(" ", -1);
        return words.length == 2
                ? new Probe(Reading.of(words[0]), words[1].equals("working"))
                : new Probe(Reading.NONE, false);
    }

    public boolean isReading() {
        return reading != Reading.NONE;
    }
}
