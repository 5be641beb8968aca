package pct.checks.results;

import java.util.List;

/** {@code run} counts the tests that passed and those that failed. */
public record TestCounts(int run, int failed, int skipped) {
    public static final TestCounts NONE = new TestCounts(0, 0, 0);

    static TestCounts of(List<TestResult> tests) {
        int skipped = (int) tests.stream()
                .filter(test -> test.status() == TestResult.Status.SKIPPED)
                .count();
        return new TestCounts(
                tests.size() - skipped,
                (int) tests.stream().filter(TestResult::hasFailed).count(),
                skipped);
    }

    public TestCounts plus(TestCounts other) {
        return new TestCounts(run + other.run, failed + other.failed, skipped + other.skipped);
    }
}
