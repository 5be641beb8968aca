package pct.checks;

import java.util.List;
import java.util.Optional;
import pct.checks.results.TestResult;
import pct.checks.results.TestResults;
import pct.rules.Rules;
import pct.rules.Section;
import pct.system.confine.Need;
import pct.system.process.Ending;

/**
 * One run of one of a check's commands.
 *
 * @param output its plain lines
 * @param tests absent if its output is in no form that pct reads
 * @param need what its failure says that it lacked because it was confined
 */
public record CommandRun(
        String command,
        Ending ending,
        Result result,
        List<String> output,
        Optional<TestResults> tests,
        Optional<Need> need) {
    /** Worst first. */
    public enum Result {
        FAILED,
        /** A program that it calls is not there. */
        CANNOT_START,
        NO_TESTS,
        PASSED
    }

    /** A configured command that exits with a failure is never excused for having no tests. */
    public static Result resultOf(
            Ending ending, List<String> output, Optional<TestResults> tests, boolean detected, Rules rules) {
        if (!(ending instanceof Ending.Exited)
                || tests.filter(results -> results.counts().failed() > 0).isPresent()) {
            return Result.FAILED;
        }
        boolean someRan = tests.filter(results -> results.counts().run() > 0).isPresent();
        int code = ending.exitCode();
        if (code == 0) {
            return tests.isPresent() && !someRan ? Result.NO_TESTS : Result.PASSED;
        }
        long withoutTests = count(output, Section.NO_TESTS, rules);
        long failedMembers = count(output, Section.FAILED_MEMBERS, rules);
        // In a long output, some tests did run.
        if (detected
                && withoutTests > 0
                && (failedMembers > 0 ? withoutTests == failedMembers : !someRan && output.size() <= 30)) {
            return someRan ? Result.PASSED : Result.NO_TESTS;
        }
        boolean lacksProgram =
                count(output, Section.MISSING_PROGRAMS, rules) > 0 || (detected && (code == 126 || code == 127));
        return lacksProgram && !someRan ? Result.CANNOT_START : Result.FAILED;
    }

    public boolean failed() {
        return result == Result.FAILED || result == Result.CANNOT_START;
    }

    /** Whether it has failed, and names each test that did. */
    public boolean namesItsFailures() {
        return ending instanceof Ending.Exited
                && tests.filter(TestResults::namesFailures).isPresent();
    }

    public List<TestResult> failures() {
        return tests.map(TestResults::failures).orElse(List.of());
    }

    public CommandRun withOutput(List<String> lines) {
        return new CommandRun(command, ending, result, lines, tests, need);
    }

    private static long count(List<String> output, Section section, Rules rules) {
        return output.stream()
                .filter(line -> line.length() < 500 && rules.finds(section, line))
                .count();
    }
}
