package pct.taskfiles.document;

import java.util.List;

/**
 * A block of a Markdown file.
 *
 * @param level of a heading, 1 to 6; {@link #LABEL} for a line that serves as one; above that, an item's depth
 * @param lines for an item, with all that is nested under it
 * @param rows of a table, the header first
 */
public record Block(Kind kind, int level, List<Line> lines, List<Row> rows) {
    /** The level of a line such as {@code Later:} or {@code **api**}. */
    public static final int LABEL = 7;

    public enum Kind {
        FRONT_MATTER,
        HEADING,
        /** The blocks that it holds follow it. */
        ITEM,
        TABLE,
        /** A paragraph, code, a quotation or HTML. */
        PROSE
    }

    public boolean is(Kind other) {
        return kind == other;
    }

    public Line first() {
        return lines.get(0);
    }

    /** The text of its first line. */
    public String text() {
        return first().text();
    }

    /** Whether it is a heading with words. A closing HTML tag has none. */
    public boolean isTitle() {
        return is(Kind.HEADING) && !Words.bare(text()).isEmpty();
    }

    /** The number of its first line. */
    public int start() {
        return first().number();
    }

    /** The number of its last line. */
    public int end() {
        return lines.get(lines.size() - 1).number();
    }
}
