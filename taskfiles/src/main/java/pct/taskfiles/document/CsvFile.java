package pct.taskfiles.document;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.dataformat.csv.CsvFactory;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;
import pct.rules.error.PctException;

/** Parses delimited text. Empty rows and Excel's {@code sep=} line are left out, and comments are kept apart. */
public record CsvFile(String name, String text, char separator) {
    private static final int MAX_ROWS = 20_000;
    private static final int MAX_COLUMNS = 1_000;
    private static final int MAX_CELLS = 1_000_000;
    private static final int FIRST_ROWS = 20;
    /** {@code #} alone heads a column of numbers, and {@code #12} is one of them. */
    private static final Pattern COMMENT = Pattern.compile("#\\D");

    private static final Pattern SEPARATOR_HINT = Pattern.compile("sep=.?");

    public List<Row> rows() {
        List<Row> rows = new ArrayList<>();
        read(rows, new ArrayList<>(), MAX_ROWS + 1);
        if (rows.size() > MAX_ROWS) {
            throw PctException.badInput("taskfile.tableTooLarge", name);
        }
        return rows;
    }

    /** The rows that start with a # outside quotes. */
    public List<Row> comments() {
        List<Row> comments = new ArrayList<>();
        read(new ArrayList<>(), comments, MAX_ROWS + 1);
        return comments;
    }

    /** The first rows, as far as they can be read with this separator. */
    public List<Row> firstRows() {
        List<Row> rows = new ArrayList<>();
        try {
            read(rows, new ArrayList<>(), FIRST_ROWS);
            return rows;
        } catch (PctException unreadable) {
            return rows;
        }
    }

    private void read(List<Row> rows, List<Row> comments, int limit) {
        Iterator<String> typed = text.lines().iterator();
        int line = 1;
        int cellsInAll = 0;
        // Without trimming, a quote after a separator and a space is text.
        CsvFactory format =
                CsvFactory.builder().enable(CsvParser.Feature.TRIM_SPACES).build();
        try (CsvParser parser = format.createParser(text.replace("\r\n", "\n").replace('\r', '\n'))) {
            parser.setSchema(CsvSchema.emptySchema().withColumnSeparator(separator));

            List<String> cells = new ArrayList<>();
            for (JsonToken token = parser.nextToken();
                    token != null && rows.size() < limit;
                    token = parser.nextToken()) {
                if (token.isScalarValue()) {
                    cells.add(parser.getText());
                    if (cells.size() > MAX_COLUMNS || ++cellsInAll > MAX_CELLS) {
                        throw PctException.badInput("taskfile.tableTooLarge", name);
                    }
                } else if (token == JsonToken.END_ARRAY) {
                    Row row = new Row(line, cells.stream().map(String::strip).toList());
                    boolean quoted = typed.hasNext() && typed.next().strip().startsWith("\"");
                    if (!quoted && COMMENT.matcher(row.cell(0)).lookingAt()) {
                        comments.add(row);
                    } else if (row.width() > 0
                            && !SEPARATOR_HINT.matcher(row.cell(0)).matches()) {
                        rows.add(row);
                    }
                    long breaks = String.join("", cells)
                            .chars()
                            .filter(each -> each == '\n')
                            .count();
                    for (line++; breaks > 0 && typed.hasNext(); breaks--, line++) {
                        typed.next();
                    }
                    cells.clear();
                }
            }
        } catch (JsonProcessingException e) {
            throw PctException.badInput("taskfile.badQuotes", name, line).causedBy(e);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
