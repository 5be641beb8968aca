package pct.terminal.engine;

import static java.util.function.Predicate.not;

import java.util.Optional;

/** A terminal in line mode drops the end of a long line, unless Ctrl-D flushes each part to the program. */
public final class LongLines {
    /** Less than the shortest limit on a terminal's input line on any system. */
    private static final int PART_BYTES = 1_000;

    private static final char FLUSH = '\004';

    private LongLines() {}

    /** The keys that type a text in line mode. Absent if it has no long line. */
    public static Optional<String> inParts(String text) {
        StringBuilder parts = new StringBuilder();
        int bytes = 0;
        for (int character : text.codePoints().toArray()) {
            if (character == '\n' || character == '\r') {
                bytes = 0;
            } else if ((bytes += character < 0x80 ? 1 : 4) > PART_BYTES) {
                parts.append(FLUSH);
                bytes = 4;
            }
            parts.appendCodePoint(character);
        }
        return Optional.of(parts.toString()).filter(not(text::equals));
    }
}
