package pct.checks;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import pct.checks.results.TestCounts;
import pct.checks.results.TestResult;
import pct.checks.results.TestResults;
import pct.system.confine.Need;
import pct.system.process.Ending;

/** One run of a check. It has fewer runs than the check has commands only if one was stopped. */
public record CheckRun(List<CommandRun> commands) {
    /** The first of the commands with the worst result. One with no tests counts only if no other has any. */
    public CommandRun deciding() {
        boolean someRan = counts().filter(counts -> counts.run() > 0).isPresent();
        return commands.stream()
                .filter(run -> !someRan || run.result() != CommandRun.Result.NO_TESTS)
                .min(Comparator.<CommandRun, Boolean>comparing(run -> run.ending() instanceof Ending.Exited)
                        .thenComparing(CommandRun::result))
                .orElseThrow();
    }

    public CommandRun.Result result() {
        return deciding().result();
    }

    public Ending ending() {
        return deciding().ending();
    }

    public boolean failed() {
        return deciding().failed();
    }

    /** Whether it ended by itself. */
    public boolean isFinished() {
        return ending() instanceof Ending.Exited;
    }

    public List<String> failedOutput() {
        return commands.stream()
                .filter(CommandRun::failed)
                .flatMap(run -> run.output().stream())
                .toList();
    }

    /** Absent if no command's output could be read. */
    public Optional<TestCounts> counts() {
        return commands.stream()
                .flatMap(run -> run.tests().stream())
                .map(TestResults::counts)
                .reduce(TestCounts::plus);
    }

    /** Those that the output names. */
    public List<TestResult> tests() {
        return commands.stream()
                .flatMap(run -> run.tests().stream())
                .flatMap(results -> results.named().stream())
                .toList();
    }

    public List<TestResult> failures() {
        return commands.stream().flatMap(run -> run.failures().stream()).toList();
    }

    /** Whether each test that was counted is also named. */
    public boolean namesAllTests() {
        return counts().isPresent()
                && commands.stream().flatMap(run -> run.tests().stream()).allMatch(TestResults::namesAll);
    }

    /** Whether it may have stopped short of some of the project's tests. */
    public boolean mayLackTests() {
        return commands.stream().anyMatch(run -> run.failed() && !run.namesItsFailures())
                || failures().stream().anyMatch(test -> test.status() == TestResult.Status.BROKEN);
    }

    public Optional<Need> need() {
        return commands.stream()
                .filter(CommandRun::failed)
                .flatMap(run -> run.need().stream())
                .findFirst();
    }
}
