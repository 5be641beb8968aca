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

    void clear() {
        byIndent.clear();
    }
}
