package pct.checks.results;

import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The names of the suites that are open, in an output that shows them by indentation. */
final class Suites {
    private final NavigableMap<Integer, String> byIndent = new TreeMap<>();

    void open(int indent, String name) {
        byIndent.tailMap(indent, true).clear();
        byIndent.put(indent, name);
    }

    /** The suites around a test, and then the test. */
    List<String> around(int indent, String test) {
        byIndent.tailMap(indent, true).clear();
        return Stream.concat(byIndent.values().stream(), Stream.of(test)).toList();
    }

    /** Opens the suite that a line names, if the line is indented. */
    void read(String line) {
        String name = line.stripLeading();
        if (line.startsWith("  ") && !name.isEmpty()) {
            open(line.length() - name.length(), name);
        }
    }

    void clear() {
        byIndent.clear();
    }
}
