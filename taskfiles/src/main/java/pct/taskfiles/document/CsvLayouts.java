package pct.taskfiles.document;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pct.rules.Section;

/**
 * Finds the separator and the header of delimited text.
 *
 * @param namesProject whether a word is a project's name, or a slip for one
 */
public record CsvLayouts(String file, Words words, Predicate<String> namesProject) {
    private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '，');
    /** The strength of a header that is one known word, and may as well be a title. */
    private static final int LONE_WORD = 2;

    private static final String NAME = "[^\\s,;\":：]{1,99}";
    private static final Pattern QUOTED_ROW =
            Pattern.compile("(?:\"[^\"]{1,99}\"|" + NAME + ")[,;\t] *\"[^\"].*\"(?:[,;\t].{0,20})?");
    private static final Pattern BARE_ROW = Pattern.compile("(" + NAME + ")[,;\t]([^\\s,;:：]++)(?![:：]).*");

    /**
     * One way to read a text.
     *
     * @param start the number of rows above the header or, if there is none, above the first task
     * @param strength grows with the header's known columns, or with how many rows start with a project
     */
    public record Layout(CsvFile csv, int start, boolean hasHeader, long strength) {
        /** The titles and comments above the table. */
        public List<Line> titles() {
            int top = top();
            return Stream.concat(csv.firstRows().stream(), csv.comments().stream())
                    .filter(row -> row.line() < top)
                    .sorted(Comparator.comparingInt(Row::line))
                    .map(row -> Line.of(row.line(), row.text()))
                    .toList();
        }

        /** The comments within the table. */
        public List<Line> comments() {
            int top = top();
            return csv.comments().stream()
                    .filter(row -> row.line() > top)
                    .map(row -> Line.of(row.line(), row.text()))
                    .toList();
        }

        private int top() {
            return csv.firstRows().get(start).line();
        }

        public Table table(Words words) {
            Stream<Row> header = hasHeader ? Stream.empty() : Stream.of(Table.NO_HEADER);
            return Table.of(
                    Stream.concat(header, csv.rows().stream().skip(start)).toList(), words);
        }
    }

    /** By the header that names most columns; without one, by a first column of projects. */
    public Optional<Layout> of(String text) {
        return SEPARATORS.stream()
                .map(separator -> new CsvFile(file, text, separator))
                .flatMap(this::layouts)
                .max(Comparator.comparing((Layout layout) -> layout.hasHeader() && layout.strength() > LONE_WORD)
                        .thenComparing(layout -> !layout.hasHeader())
                        .thenComparingLong(Layout::strength));
    }

    /** For a file that does not say so. {@code add columns id, title, status} and {@code api, web: fix it} are messages. */
    public boolean isTable(String text) {
        return of(text).filter(layout -> isPlainly(layout, text)).isPresent();
    }

    /** Whether a line is a row or a header. As a message, it could run in the wrong project. */
    public boolean isRow(String line) {
        Matcher bare = BARE_ROW.matcher(line);
        return QUOTED_ROW.matcher(line).matches()
                || (bare.matches()
                        && isProject(bare.group(1))
                        && !isProject(bare.group(2).replaceFirst("(?<=\\w)\\p{IsHan}.*", "")))
                || Column.of(new Row(0, List.of(line.split("[,;\t]", 9))), words)
                        .containsAll(List.of(Column.PROJECT, Column.TASK));
    }

    private boolean isPlainly(Layout layout, String text) {
        List<Row> rows = layout.csv().firstRows();
        List<Row> below = rows.subList(layout.start(), rows.size());
        if (rows.stream()
                .limit(layout.start())
                .anyMatch(
                        row -> Line.of(0, row.cell(0)).is(Line.Kind.ITEM) || isProject(Words.firstPart(row.cell(0))))) {
            return false;
        }
        if (layout.hasHeader()) {
            return layout.strength() > LONE_WORD
                    && below.get(0).cell(0).split("\\h", -1).length < 3
                    && below.stream().limit(2).allMatch(row -> row.cells().size() > 1);
        }
        List<String> lines =
                text.lines().limit(rows.get(rows.size() - 1).line()).toList();
        return layout.start() < 2
                && below.stream()
                        .allMatch(row -> row.width() > 1 && row.cell(0).matches(NAME + "(?:, ?" + NAME + "){0,50}"))
                && below.stream()
                        .anyMatch(row -> isRow(lines.get(row.line() - 1).strip()));
    }

    private Stream<Layout> layouts(CsvFile csv) {
        List<Row> rows = csv.firstRows();
        Stream.Builder<Layout> found = Stream.builder();
        for (int at = 0; at < rows.size(); at++) {
            List<Column> columns = Column.of(rows.get(at), words);
            if (startsWithProject(rows.get(at)) && csv.separator() != '，') {
                int titles = (int)
                        rows.stream().takeWhile(above -> above.width() == 1).count();
                return found.add(new Layout(
                                csv,
                                titles,
                                false,
                                rows.stream().filter(this::startsWithProject).count()))
                        .build();
            }
            if (columns.contains(Column.TASK) || columns.contains(Column.DETAILS)) {
                long known = columns.stream()
                        .filter(column -> column != Column.OTHER)
                        .count();

                found.add(new Layout(csv, at, true, 2 * known + (rows.get(at).width() > known ? 1 : 0)));
            }
        }
        // None of the projects may be on this machine.
        if (!rows.isEmpty()
                && csv.separator() != '，'
                && rows.stream()
                        .allMatch(row -> row.width() == 2
                                && row.cell(0).matches(NAME)
                                && row.cell(1).matches("(?s).*[ \\p{IsHan}].*"))) {
            found.add(new Layout(csv, 0, false, 0));
        }
        return found.build();
    }

    private boolean startsWithProject(Row row) {
        return row.width() > 1 && isProject(row.cell(0));
    }

    private boolean isProject(String cell) {
        return cell.matches(NAME)
                && !words.is(cell, Section.PROJECT_COLUMNS, Section.TASK_COLUMNS)
                && namesProject.test(cell);
    }
}
