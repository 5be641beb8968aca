package pct.taskfiles.document;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.dataformat.csv.CsvFactory;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import pct.rules.error.PctException;

/** Parses delimited text. Empty rows, comments and Excel's {@code sep=} line are left out. */
public record CsvFile(String name, String text, char separator) {
    private static final int MAX_ROWS = 20_000;
    private static final int MAX_COLUMNS = 1_000;
    private static final int MAX_CELLS = 1_000_000;
    private static final int FIRST_ROWS = 20;
    /** {@code #} alone heads a column of numbers, and {@code #12} is one of them. */
    private static final Pattern COMMENT = Pattern.compile("#\\D|sep=.?$");

    public List<Row> rows() {
        List<Row> rows = new ArrayList<>();
        read(rows, MAX_ROWS + 1);
        if (rows.size() > MAX_ROWS) {
            throw PctException.badInput("taskfile.tableTooLarge", name);
        }
        return rows;
    }

    /** The first rows, as far as they can be read with this separator. */
    public List<Row> firstRows() {
        List<Row> rows = new ArrayList<>();
        try {
            read(rows, FIRST_ROWS);
            return rows;
        } catch (PctException unreadable) {
            return rows;
        }
    }

    private void read(List<Row> rows, int limit) {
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
                    if (row.width() > 0 && !COMMENT.matcher(row.cell(0)).lookingAt()) {
                        rows.add(row);
                    }
                    line += 1
                            + (int) String.join("", cells)
                                    .chars()
                                    .filter(each -> each == '\n')
                                    .count();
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
