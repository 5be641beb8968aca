package pct.checks.results;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.regex.Pattern;

/** {@code cargo test}, which has totals for each test program. */
final class CargoOutput extends RunnerOutput {
    private static final Pattern PROGRAM =
            Pattern.compile(" +(?:Running (?:unittests )?\\S+ \\(.*/([^/]+)-\\w+\\)|Doc-tests (\\S+))");
    private static final Pattern TEST = Pattern.compile(
            "test (.+?)(?: \\(line \\d+\\))?(?: - (?:should panic|compile(?: fail)?))? \\.\\.\\. (ok|FAILED|ignored).*");

    private String program = "";

    @Override
    void read(String line) {
        match(PROGRAM, line).ifPresent(heading -> program = requireNonNullElse(heading.group(1), heading.group(2)));
        match(TEST, line)
                .ifPresent(test -> add(
                        List.of((program + "::" + test.group(1)).split("::", -1)),
                        switch (test.group(2)) {
                            case "ok" -> TestResult.Status.PASSED;
                            case "FAILED" -> TestResult.Status.FAILED;
                            default -> TestResult.Status.SKIPPED;
                        }));
        if (line.startsWith("test result: ")) {
            close(totalsIn(line));
        } else if (line.startsWith("  process didn't exit successfully: ") && line.contains("/deps/")) {
            add("", program, TestResult.Status.BROKEN);
            close();
        }
    }
}
