package pct.terminal.engine;

import static java.util.stream.Collectors.joining;

import java.util.Locale;
import pct.system.log.Lines;

/**
 * What the operating system reports about a terminal's foreground program.
 *
 * @param working whether it is using the processor or the disk
 */
public record Probe(Reading reading, boolean working) {
    public enum Reading {
        /** It reads each key as it is pressed. */
        RAW,
        /** It reads a line with echo off. */
        HIDDEN,
        /** It is blocked in a read from the terminal. */
        LINE,
        /** The only sign that it is reading is that the cursor is after some text. */
        CURSOR,
        NONE;

        public static Reading of(String word) {
            return valueOf(word.toUpperCase(Locale.ROOT));
        }
    }

    static Probe of(Screen screen, Scripts scripts) {
        String rows = screen.rows().stream()
                .map(row -> String.join("", Lines.of(row)).stripTrailing() + "\n")
                .collect(joining());
        String[] words = scripts.feed(screen.column() + "\n" + rows, "probe.sh", screen.tty())
                .output()
                .strip()
                .split(" ", -1);
        return words.length == 2
                ? new Probe(Reading.of(words[0]), words[1].equals("working"))
                : new Probe(Reading.NONE, false);
    }

    public boolean isReading() {
        return reading != Reading.NONE;
    }
}
