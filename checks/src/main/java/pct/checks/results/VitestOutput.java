package pct.checks.results;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Vitest, which names the tests that pass only with {@code --reporter=verbose}. */
final class VitestOutput extends RunnerOutput {
    private static final Pattern TEST =
            Pattern.compile(" ([✓↓□]) +(.+? > .+?)(?: \\d+ms)?(?: \\(retry x\\d+\\))?(?:(?<=ms) .*)?");
    private static final Pattern FAILURE = Pattern.compile(" FAIL  +(.+?)( \\[ .+ ])?");
    private static final Pattern TOTALS =
            Pattern.compile(" +Tests  (?:no tests|\\d.* \\(\\d+\\))|No test files found, exiting.*");

    private final Set<String> failures = new HashSet<>();

    @Override
    void read(String line) {
        match(TEST, line)
                .ifPresent(test -> add(
                        List.of(test.group(2).split(" > ", -1)),
                        test.group(1).equals("✓") ? TestResult.Status.PASSED : TestResult.Status.SKIPPED));
        match(FAILURE, line)
                .filter(failure -> failures.add(failure.group(1)))
                .ifPresent(failure -> add(
                        List.of(failure.group(1).split(" > ", -1)),
                        failure.group(2) == null ? TestResult.Status.FAILED : TestResult.Status.BROKEN));
        if (TOTALS.matcher(line).matches()) {
            close(totalsIn(line));
            failures.clear();
        }
    }
}
