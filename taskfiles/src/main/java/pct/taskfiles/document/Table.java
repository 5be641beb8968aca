package pct.taskfiles.document;

import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pct.rules.Section;
import pct.rules.error.PctException;

/** A table of tasks, from CSV or Markdown, with the meaning of its columns and statuses. */
public record Table(Row header, List<Column> columns, List<Row> rows, Words words) {
    /** The columns of a CSV that names none. */
    static final Row NO_HEADER = new Row(0, List.of("project", "task", "status"));

    private static final Pattern LINK = Pattern.compile("\\[([^\\[\\]]{1,200})]\\([^)]{0,2000}\\)");

    /** The first row is the header. Joined exports repeat it. */
    public static Table of(List<Row> all, Words words) {
        Row header = all.get(0);
        return new Table(
                header,
                Column.of(header, words),
                all.stream().filter(row -> !row.cells().equals(header.cells())).toList(),
                words);
    }

    public boolean has(Column column) {
        return columns.contains(column);
    }

    /** The cells of these columns that hold anything. */
    public List<String> cells(Row row, Column... wanted) {
        return Stream.of(wanted)
                .flatMap(column -> indexes(column).mapToObj(row::cell))
                .filter(not(String::isEmpty))
                .distinct()
                .toList();
    }

    private IntStream indexes(Column column) {
        return IntStream.range(0, columns.size()).filter(at -> columns.get(at) == column);
    }

    public boolean namesProjects() {
        return has(Column.PROJECT);
    }

    /** A description alone may be of anything, such as a file. */
    public boolean namesTasks() {
        return has(Column.TASK) || (has(Column.DETAILS) && namesProjects());
    }

    public boolean hasOpenBox() {
        return rows.stream()
                .flatMap(row -> row.cells().stream())
                .anyMatch(cell -> Line.of(0, cell).box() == Line.Box.OPEN);
    }

    public void requireDistinctColumns() {
        for (Column column : Column.values()) {
            int[] found = indexes(column).toArray();
            if (found.length > 1 && isKey(column)) {
                throw PctException.badInput("taskfile.repeatedColumn", header.cell(found[0]), header.cell(found[1]));
            }
        }
    }

    /** The same table, with a column such as {@code Service} as its projects if it names any. */
    public Table withServicesAsProjects(Predicate<String> isProject) {
        List<Column> read = new ArrayList<>(columns);
        namedIn(Section.SERVICE_COLUMNS)
                .filter(at -> !namesProjects() && namesIn(at).anyMatch(isProject))
                .findFirst()
                .ifPresent(at -> read.set(at, Column.PROJECT));
        return new Table(header, read, rows, words);
    }

    /** A column of projects under another name must not leave its tasks to the current project. */
    public void requireNoColumnOf(Predicate<String> isProject) {
        for (int column : indexes(Column.OTHER).toArray()) {
            if (namesIn(column).anyMatch(isProject)) {
                throw PctException.badInput("taskfile.unnamedProjectColumn", header.cell(column));
            }
        }
    }

    private IntStream namedIn(Section names) {
        return indexes(Column.OTHER).filter(at -> is(header.cell(at), names));
    }

    private Stream<String> namesIn(int column) {
        return rows.stream().flatMap(row -> names(row.cell(column))).distinct();
    }

    /** Each may be a link, or stand in backticks or in bold. */
    private static Stream<String> names(String cell) {
        return Stream.of(LINK.matcher(cell).replaceAll("$1").split("[,;，；、\n]"))
                .map(name -> withoutMarkup(name.strip()))
                .filter(not(String::isEmpty));
    }

    private static String withoutMarkup(String cell) {
        return cell.replaceFirst("^(`|\\*\\*)([^`]+)\\1$", "$2");
    }

    /** Fails if the row does not fit the table, or its status is unclear. */
    public Status status(Row row) {
        if (row.width() > header.width()) {
            throw PctException.badInput("taskfile.tooManyCells");
        }
        List<String> statuses = cells(row, Column.STATUS);
        // A column with no name may hold the boxes.
        Stream<String> marks = Stream.concat(
                cells(row, Column.TASK).stream(),
                indexes(Column.OTHER).filter(at -> header.cell(at).isEmpty()).mapToObj(row::cell));
        if (marks.anyMatch(cell -> Line.of(0, cell).isDone() || cell.equalsIgnoreCase("[x]"))
                || Stream.concat(
                                statuses.stream(),
                                namedIn(Section.PROGRESS_COLUMNS).mapToObj(row::cell))
                        .anyMatch(status -> is(status, Section.DONE_STATUSES))) {
            return Status.DONE;
        }
        if (statuses.stream().anyMatch(status -> is(status, Section.HELD_STATUSES, Section.LATER_SECTIONS))) {
            return Status.HELD;
        }
        for (String status : statuses) {
            if (!is(status, Section.OPEN_STATUSES)) {
                throw header.line() == NO_HEADER.line()
                        ? PctException.badInput("taskfile.tooManyCells")
                        : PctException.badInput("taskfile.unknownStatus", status);
            }
        }
        if (cells(row, Column.TASK, Column.DETAILS).isEmpty()) {
            throw PctException.badInput("taskfile.emptyTaskCell");
        }
        return words.statusOf(cells(row, Column.TASK, Column.DETAILS).get(0));
    }

    /** A row as the keys of a YAML task. It no longer needs the rows that are done. */
    public Map<String, String> keys(Row row, Set<String> doneIds) {
        Map<String, String> keys = new LinkedHashMap<>();
        keys.put(
                "instruction",
                String.join("\n", cells(row, Column.TASK, Column.DETAILS)).replaceFirst("^\\[ ?] +(?=.)", ""));
        for (Column column : Column.values()) {
            String cell = withoutMarkup(String.join("", cells(row, column)));
            String value = column == Column.PROJECT || column == Column.NEEDS
                    ? names(cell)
                            .filter(name -> column == Column.PROJECT || !doneIds.contains(name))
                            .collect(joining("、"))
                    : cell;
            if (isKey(column) && !value.matches("[-—–]?")) {
                keys.put(column.key, value);
            }
        }
        return keys;
    }

    /** The cells of the columns that pct does not read, each with its column's name. */
    public List<Line> remarks(Row row) {
        return indexes(Column.OTHER)
                .filter(at -> !row.cell(at).isEmpty() && !header.cell(at).matches("#?"))
                .mapToObj(at -> Line.of(row.line(), header.cell(at) + ": " + row.cell(at)))
                .toList();
    }

    /** A tracker's ids need not be unique, and matter only to {@code needs}. */
    private boolean isKey(Column column) {
        return !column.key.isEmpty() && (column != Column.ID || has(Column.NEEDS));
    }

    private boolean is(String status, Section... sections) {
        return words.is(Words.firstPart(status).isEmpty() ? status : Words.firstPart(status), sections);
    }
}
