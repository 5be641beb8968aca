package pct.checks.results;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Jest, which names the tests that pass only with {@code --verbose}. */
final class JestOutput extends RunnerOutput {
    private static final Pattern FILE = Pattern.compile(" ?(?:PASS|FAIL) +(.+?)(?: \\([\\d.]+ ?m?s.*\\))?");
    private static final Pattern TEST =
            Pattern.compile("( +)(?:([✓√])|([✕×])|○ skipped|✎ todo) (.*?)(?: \\([\\d.]+ ?m?s\\))?");

    private static final Pattern FAILURE =
            Pattern.compile("  ● (?!Console$|Cannot log after|Validation|Deprecation)(.+)");

    private final Suites suites = new Suites();
    /** A failure is printed once for each of its errors, and again at the end. */
    private final Set<String> failures = new HashSet<>();

    private String file = "";
    private boolean inList;

    @Override
    void read(String line) {
        inList &= !line.isBlank() && !line.startsWith("  ● ");
        if (inList) {
            match(TEST, line).ifPresentOrElse(this::readTest, () -> suites.read(line));
        }
        match(FILE, line).ifPresent(heading -> {
            file = heading.group(1);
            inList = true;
            suites.clear();
        });
        match(FAILURE, line)
                .map(failure -> failure.group(1))
                .filter(name -> failures.add(file + name))
                .ifPresent(name -> {
                    if (name.equals("Test suite failed to run")) {
                        add("", file, TestResult.Status.BROKEN);
                    } else {
                        add(inFile(List.of(name.split(TestResult.SEPARATOR, -1))), TestResult.Status.FAILED);
                    }
                });
        if ((line.startsWith("Tests: ") && line.endsWith(" total")) || line.startsWith("No tests found, exiting")) {
            close(totalsIn(line));
            failures.clear();
        }
    }

    private void readTest(Matcher test) {
        List<String> names = inFile(suites.around(test.group(1).length(), test.group(4)));
        if (test.group(3) == null) {
            add(names, test.group(2) != null ? TestResult.Status.PASSED : TestResult.Status.SKIPPED);
        }
    }

    private List<String> inFile(List<String> names) {
        return Stream.concat(Stream.of(file), names.stream()).toList();
    }
}
