package pct.checks.results;

import java.util.List;
import java.util.regex.Pattern;

/** Bun's own runner. */
final class BunOutput extends RunnerOutput {
    private static final Pattern FILE = Pattern.compile("(?:::group::)?(\\S+\\.[cm]?[jt]sx?):");
    private static final Pattern TEST = Pattern.compile("\\((pass|fail|skip|todo)\\) (.*?)(?: \\[[\\d.]+m?s])?");
    private static final Pattern TOTAL = Pattern.compile(" +\\d+ (?:pass|fail|skip|todo)");

    private final StringBuilder totals = new StringBuilder();
    private String file = "";
    private boolean isRecap;

    @Override
    void read(String line) {
        match(FILE, line).ifPresent(heading -> file = heading.group(1));
        isRecap |= line.endsWith(" tests failed:") || line.endsWith(" tests skipped:");
        match(TEST, line)
                .filter(any -> !isRecap)
                .ifPresent(test -> add(
                        List.of((file + " > " + test.group(2)).split(" > ", -1)),
                        switch (test.group(1)) {
                            case "pass" -> TestResult.Status.PASSED;
                            case "fail" -> TestResult.Status.FAILED;
                            default -> TestResult.Status.SKIPPED;
                        }));
        if (line.equals("# Unhandled error between tests")) {
            add("", file, TestResult.Status.BROKEN);
        } else if (TOTAL.matcher(line).matches()) {
            totals.append(line);
        } else if (line.startsWith("Ran ") && line.contains(" across ")) {
            String all = totals.toString();
            close(new TestCounts(number(all, "pass|fail"), number(all, "fail"), number(all, "skip|todo")));
            totals.setLength(0);
            isRecap = false;
        }
    }
}
