package pct.checks.results;

import java.util.regex.Pattern;

/** Python's unittest, and so Django's runner. It names the tests that pass only with {@code -v}. */
final class UnittestOutput extends RunnerOutput {
    private static final String NAME = "(\\w+) \\(([\\w.]+?)(?:\\.\\1)?\\)";
    private static final Pattern FAILURE = Pattern.compile("(?:FAIL|ERROR): " + NAME + ".*");
    private static final Pattern TEST = Pattern.compile(NAME + " \\.\\.\\. (?:(ok)|skipped.*|expected failure)");
    private static final Pattern TOTAL = Pattern.compile("Ran (\\d{1,9}) tests? in [\\d.]+s");
    private static final Pattern END = Pattern.compile("(?:OK|FAILED|NO TESTS RAN)(?: \\((.*)\\))?");

    private int total = -1;

    @Override
    void read(String line) {
        match(FAILURE, line)
                .ifPresent(test -> add(
                        test.group(2),
                        test.group(1),
                        line.contains("._FailedTest") ? TestResult.Status.BROKEN : TestResult.Status.FAILED));
        match(TEST, line)
                .ifPresent(test -> add(
                        test.group(2),
                        test.group(1),
                        test.group(3) != null ? TestResult.Status.PASSED : TestResult.Status.SKIPPED));
        match(TOTAL, line).ifPresent(ran -> total = Integer.parseInt(ran.group(1)));
        match(END, line).filter(any -> total >= 0).ifPresent(end -> {
            String counts = line.replaceAll("([a-z][a-z ]*)=(\\d+)", "$2 $1");
            int skipped = number(counts, "skipped|expected failures");
            int failed = number(counts, "failures|errors");
            close(new TestCounts(Math.max(failed, total - skipped), failed, skipped));
            total = -1;
        });
    }
}
