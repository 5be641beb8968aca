package pct.checks.results;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** pytest, which names the tests that pass only with {@code -rp}. */
final class PytestOutput extends RunnerOutput {
    private static final Pattern TEST = Pattern.compile(
            "(PASSED|FAILED|ERROR|XFAIL|XPASS) ([^\\s:\\[]++(?:::[^\\s:\\[]++)*+)(\\[.*?](?= - |$))?(?: .*)?");
    private static final Pattern TOTALS = Pattern.compile(
            "(?:=+ )?(?:no tests ran|\\d+ [a-z]+(?: passed)?(?:, \\d+ [a-z]+(?: passed)?)*) in [\\d.]+(?:s| seconds)(?: \\([\\d:]+\\))?(?: =+)?");

    private boolean inSummary;

    @Override
    void read(String line) {
        inSummary |= line.startsWith("=") && line.contains(" short test summary info ");
        match(TEST, line).filter(any -> inSummary).ifPresent(this::readTest);
        if (TOTALS.matcher(line).matches()) {
            int failed = number(line, "failed|errors?");
            close(new TestCounts(failed + number(line, "passed|xpassed"), failed, number(line, "skipped|xfailed")));
            inSummary = false;
        }
    }

    private void readTest(Matcher test) {
        List<String> names = new ArrayList<>(List.of(test.group(2).split("::", -1)));
        names.add(names.remove(names.size() - 1) + requireNonNullElse(test.group(3), ""));
        add(
                names,
                switch (test.group(1)) {
                    case "PASSED", "XPASS" -> TestResult.Status.PASSED;
                    case "XFAIL" -> TestResult.Status.SKIPPED;
                    default -> names.size() == 1 ? TestResult.Status.BROKEN : TestResult.Status.FAILED;
                });
    }
}
