package pct.checks.results;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Mocha. Its totals come before the list of failures, which has their full names. */
final class MochaOutput extends RunnerOutput {
    private static final Pattern TEST = Pattern.compile("( {2,})(?:([✓✔])|(-)|\\d+\\)) (.*?)(?: \\(\\d+ms\\))?");

    private static final Pattern TOTAL = Pattern.compile("  (\\d{1,9}) (?:(passing) \\(\\w+\\)|(pending)|failing)");
    private static final Pattern FAILURE = Pattern.compile("  \\d+\\) (.*)");

    private final Suites suites = new Suites();
    private final List<String> failure = new ArrayList<>();
    private boolean inTotals;
    private int unlisted;

    @Override
    void read(String line) {
        Optional<Matcher> total = match(TOTAL, line).filter(found -> inTotals || found.group(2) != null);
        inTotals = total.isPresent();
        if (total.isPresent()) {
            readTotal(total.get());
        } else if (unlisted > 0) {
            readFailure(line);
        } else {
            match(TEST, line).ifPresentOrElse(this::readTest, () -> suites.read(line));
        }
    }

    private void readTest(Matcher test) {
        List<String> names = suites.around(test.group(1).length(), test.group(4));
        if (test.group(2) != null || test.group(3) != null) {
            add(names, test.group(2) != null ? TestResult.Status.PASSED : TestResult.Status.SKIPPED);
        }
    }

    private void readTotal(Matcher total) {
        int count = Integer.parseInt(total.group(1));
        if (total.group(2) != null) {
            close(new TestCounts(count, 0, 0));
        } else if (total.group(3) != null) {
            close(new TestCounts(0, 0, count));
        } else {
            unlisted = count;
        }
    }

    /** Each suite has a line of its own, and the test's ends in a colon. */
    private void readFailure(String line) {
        match(FAILURE, line)
                .map(first -> first.group(1))
                .or(() -> Optional.of(line.strip()).filter(any -> !failure.isEmpty()))
                .ifPresent(name -> {
                    failure.add(name.replaceFirst(":$", ""));
                    if (name.endsWith(":")) {
                        add(List.copyOf(failure), TestResult.Status.FAILED);
                        close();
                        failure.clear();
                        unlisted--;
                    }
                });
    }
}
