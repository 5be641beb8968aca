package pct.taskfiles.document;

import static java.util.function.Predicate.not;

import java.util.List;

/** A row of a table, and the line on which it starts. */
public record Row(int line, List<String> cells) {
    /** Empty past the end of a short row. */
    public String cell(int column) {
        return column < cells.size() ? cells.get(column) : "";
    }

    /** The number of cells up to the last that holds anything. */
    public int width() {
        int width = cells.size();
        while (width > 0 && cells.get(width - 1).isEmpty()) {
            width--;
        }
        return width;
    }

    public String text() {
        return String.join(" | ", cells.stream().filter(not(String::isEmpty)).toList());
    }
}
