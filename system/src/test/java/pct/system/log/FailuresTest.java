package pct.system.log;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pct.rules.Rules;

class FailuresTest {
    private final Failures failures = new Failures(Rules.defaults());

    @ParameterizedTest
    @ValueSource(
            strings = {
                "a.c:3:5: error: expected ';'",
                "src/a.ts(1,7): error TS2322: Type 'string' is not assignable",
                "[ERROR] Tests run: 4, Failures: 1, Errors: 0, Skipped: 0",
                "[INFO] BUILD FAILURE",
                "java.lang.IllegalStateException: closed",
                "FAIL a.test.js",
                "● cart › adds an item",
                "Traceback (most recent call last):",
                "E       assert 4 == 5",
                "FAILED tests/test_a.py::test_add - assert 4 == 5",
                "--- FAIL: TestAdd (0.00s)",
                "add_test.go:9: got 4, want 5",
                "panic: runtime error: index out of range",
                "error[E0425]: cannot find value `x` in this scope",
                "thread 'adds' panicked at src/lib.rs:9:9:",
                "fatal: not a git repository",
                "! [rejected]        main -> main (fetch first)",
                "CONFLICT (content): Merge conflict in a.txt",
                "10 errors",
                "编译失败"
            })
    void findsTheFailuresOfCommonTools(String line) {
        assertThat(failures.errorLines(List.of("compiling", line + " ", "done")))
                .containsExactly(line);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "0 errors",
                "Found 0 errors. Watching for file changes.",
                "[INFO] Tests run: 4, Failures: 0, Errors: 0, Skipped: 0",
                "test result: ok. 3 passed; 0 failed; 0 ignored",
                "# fail 0",
                "✓ reports an error",
                "test rejects_on error ... ok",
                "Compiling thiserror v1.0.0",
                "modified: src/error.rs",
                "    at Object.fail (node:assert:1:2)",
                "0 个错误"
            })
    void leavesOutLinesThatOnlyMentionErrors(String line) {
        assertThat(failures.errorLines(List.of(line))).isEmpty();
    }

    @Test
    void ofManyErrorsKeepsTheFirstAndTheLast() {
        List<String> output = IntStream.rangeClosed(1, 500)
                .mapToObj(number -> "error: number " + number)
                .toList();

        assertThat(failures.errorLines(output))
                .hasSize(40)
                .startsWith("error: number 1")
                .endsWith("error: number 500");
    }

    @Test
    void aFailureIsTheSameDespiteTimesAndLineNumbersButNotDespiteValues() {
        List<String> before = List.of("a.js:3:1 error: got 4", "1 failed, 7 passed in 0.12s");

        assertThat(failures.addsNothing(before, List.of("a.js:9:1 error: got 4", "1 failed, 8 passed in 0.31s")))
                .isTrue();
        assertThat(failures.addsNothing(before, List.of("a.js:3:1 error: got 6", "1 failed, 7 passed in 0.12s")))
                .isFalse();
        assertThat(failures.addsNothing(before, List.of("Killed"))).isFalse();
        assertThat(failures.addsNothing(List.of("< a", "make: *** Error 1"), List.of("< b", "make: *** Error 1")))
                .isFalse();
    }

    @Test
    void aShortOutputIsItsOwnExcerpt() {
        assertThat(failures.excerpt(List.of("one", "", "two"))).isEqualTo("one\n\ntwo");
    }
}
