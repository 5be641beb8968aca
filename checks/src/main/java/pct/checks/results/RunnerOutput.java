package pct.checks.results;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads one runner's output, a line at a time. What it finds counts only once the runner's closing line has come, so
 * look-alike lines of other programs do not.
 */
abstract class RunnerOutput {
    private final List<TestResult> pending = new ArrayList<>();
    private final List<TestResult> named = new ArrayList<>();
    private Optional<TestCounts> counts = Optional.empty();

    abstract void read(String line);

    final Optional<TestResults> results(String member) {
        return counts.map(total -> new TestResults(
                named.stream()
                        .map(test -> new TestResult(member, test.group(), test.name(), test.status()))
                        .toList(),
                total));
    }

    final void add(String group, String name, TestResult.Status status) {
        pending.add(new TestResult("", group, name.strip(), status));
    }

    /** The last name is the test's own. */
    final void add(List<String> names, TestResult.Status status) {
        add(String.join(TestResult.SEPARATOR, names.subList(0, names.size() - 1)), names.get(names.size() - 1), status);
    }

    /** The tests since the last closing line. */
    final List<TestResult> pending() {
        return pending;
    }

    /** At a closing line that has no totals. */
    final void close() {
        close(TestCounts.of(pending));
    }

    final void close(TestCounts totals) {
        // Tests may run the runner, or print what it would. Its totals say whether a failure is real.
        pending.removeIf(test -> totals.failed() == 0 && test.hasFailed());
        named.addAll(pending);
        pending.clear();
        counts = Optional.of(counts.orElse(TestCounts.NONE).plus(totals));
    }

    /** Totals such as "1 failed, 2 passed", and one failure for each file that could not be loaded. */
    final TestCounts totalsIn(String line) {
        int failed = number(line, "failed")
                + (int) pending.stream()
                        .filter(test -> test.status() == TestResult.Status.BROKEN)
                        .count();
        return new TestCounts(failed + number(line, "passed"), failed, number(line, "skipped|todo|pending|ignored"));
    }

    /** The sum of the numbers that stand before these words. */
    static int number(String line, String words) {
        return Pattern.compile("\\b(\\d{1,9}) (?:" + words + ")\\b")
                .matcher(line)
                .results()
                .mapToInt(match -> Integer.parseInt(match.group(1)))
                .sum();
    }

    static Optional<Matcher> match(Pattern pattern, String line) {
        return Optional.of(pattern.matcher(line)).filter(Matcher::matches);
    }
}
