package pct.checks.results;

import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** TAP, which node's runner, tape and bats print, and the tree that newer versions of node print instead. */
final class NodeOutput extends RunnerOutput {
    private static final Pattern SUITE = Pattern.compile("( *)(?:# Subtest: |▶ )(.*)");
    private static final Pattern TAP =
            Pattern.compile("( *)(not ok|ok) \\d+(?: -)? ?(.*?)(?: # (?i:(skip|todo)).*| # time=.*)?");
    private static final Pattern TREE = Pattern.compile("( *)([✔✖﹣⚠]) (.*) \\([\\d.]+ms\\)( # .*)?");
    private static final Pattern END = Pattern.compile("1\\.\\.(\\d{1,9})(?: #.*)?|ℹ tests \\d+");
    private static final Pattern FILE = Pattern.compile("\\S+\\.[cm]?[jt]s");

    private final Suites suites = new Suites();
    /** For each indentation, whether a test there has failed since its parent began. */
    private final NavigableMap<Integer, Boolean> failedAt = new TreeMap<>();

    private boolean lastWasAdded;
    private boolean isRecap;
    private int planned;

    @Override
    void read(String line) {
        isRecap = line.equals("✖ failing tests:") || (isRecap && !line.startsWith("> "));
        if (isRecap) {
            return;
        }
        match(SUITE, line).ifPresent(suite -> suites.open(suite.group(1).length(), suite.group(2)));
        match(TAP, line).or(() -> match(TREE, line)).ifPresent(this::readResult);
        // A suite with no tests in it.
        if (lastWasAdded
                && line.strip().equals("type: 'suite'")
                && !pending().isEmpty()
                && pending().get(pending().size() - 1).status() == TestResult.Status.PASSED) {
            pending().remove(pending().size() - 1);
        }
        match(END, line).ifPresent(end -> {
            // The plan may also come first.
            planned = pending().isEmpty() && end.group(1) != null ? Integer.parseInt(end.group(1)) : 0;
            if (planned == 0) {
                close();
            }
        });
    }

    private void readResult(Matcher result) {
        int indent = result.group(1).length();
        String name = result.group(3);
        boolean failed = result.group(4) == null
                && (result.group(2).equals("not ok") || result.group(2).equals("✖"));
        Map<Integer, Boolean> children = failedAt.tailMap(indent, false);
        // A parent is a test only if the failure is its own, as that of a hook is.
        lastWasAdded = children.isEmpty() || (failed && !children.containsValue(true));
        children.clear();
        failedAt.merge(indent, failed, Boolean::logicalOr);
        List<String> names = suites.around(indent, name);
        if (lastWasAdded) {
            add(
                    names,
                    result.group(4) != null
                            ? TestResult.Status.SKIPPED
                            : !failed
                                    ? TestResult.Status.PASSED
                                    : FILE.matcher(name).matches()
                                            ? TestResult.Status.BROKEN
                                            : TestResult.Status.FAILED);
        }
        if (indent == 0 && planned > 0 && --planned == 0) {
            close();
        }
    }
}
