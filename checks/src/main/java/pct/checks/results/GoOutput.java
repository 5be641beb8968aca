package pct.checks.results;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** {@code go test}, which ends each package with a line of its own, and names the tests that pass only with {@code -v}. */
final class GoOutput extends RunnerOutput {
    private static final Pattern TEST = Pattern.compile(".*?--- (PASS|FAIL|SKIP): (\\S+) \\([\\d.]+s\\)");
    private static final Pattern PACKAGE = Pattern.compile("(ok  |FAIL|\\?   )\t(\\S+)(?:\\s.*)?");

    private final Map<String, TestResult.Status> tests = new LinkedHashMap<>();

    @Override
    void read(String line) {
        if (line.contains("--- ")) {
            match(TEST, line)
                    .ifPresent(test -> tests.put(
                            test.group(2),
                            switch (test.group(1)) {
                                case "PASS" -> TestResult.Status.PASSED;
                                case "FAIL" -> TestResult.Status.FAILED;
                                default -> TestResult.Status.SKIPPED;
                            }));
        }
        match(PACKAGE, line)
                .ifPresent(end -> closePackage(end.group(2), end.group(1).equals("FAIL"), line.contains("[no test")));
    }

    private void closePackage(String name, boolean failed, boolean hasNoTests) {
        Set<String> parents = new HashSet<>();
        tests.forEach((test, status) -> {
            for (int slash = test.indexOf('/'); slash > 0; slash = test.indexOf('/', slash + 1)) {
                String parent = test.substring(0, slash);
                // A parent is a test only if the failure is its own.
                if (status == TestResult.Status.FAILED || tests.get(parent) != TestResult.Status.FAILED) {
                    parents.add(parent);
                }
            }
        });
        tests.keySet().removeAll(parents);
        tests.values().removeIf(status -> !failed && status == TestResult.Status.FAILED);
        tests.forEach((test, status) -> add(List.of((name + " " + test.replace('/', ' ')).split(" ", -1)), status));
        if (failed && !tests.containsValue(TestResult.Status.FAILED)) {
            add("", name, TestResult.Status.BROKEN);
        } else if (tests.isEmpty() && !hasNoTests) {
            // Without -v, this line is all that tells of the package's tests.
            add("", name, TestResult.Status.PASSED);
        }
        close();
        tests.clear();
    }
}
