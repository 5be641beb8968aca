package pct.checks.results;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** The tests of one command. Many runners name only those that fail, unless they are asked for more. */
public record TestResults(List<TestResult> named, TestCounts counts) {
    static final TestResults NONE = of(List.of());

    static TestResults of(List<TestResult> named) {
        return new TestResults(List.copyOf(named), TestCounts.of(named));
    }

    /** Some items, less one for each of the others that has the same key. */
    public static <T> List<T> without(List<T> items, List<T> others, Function<T, String> key) {
        Map<String, Integer> left = new HashMap<>();
        others.forEach(other -> left.merge(key.apply(other), 1, Integer::sum));
        return items.stream()
                .filter(item -> left.merge(key.apply(item), -1, Integer::sum) < 0)
                .toList();
    }

    public List<TestResult> failures() {
        return named.stream().filter(TestResult::hasFailed).toList();
    }

    public boolean namesFailures() {
        return counts.failed() > 0 && failures().size() >= counts.failed();
    }

    public boolean namesAll() {
        return TestCounts.of(named).run() >= counts.run();
    }

    TestResults plus(TestResults other) {
        return new TestResults(
                Stream.concat(named.stream(), other.named.stream()).toList(), counts.plus(other.counts));
    }
}
