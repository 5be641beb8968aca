package pct.checks;

import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import pct.checks.results.TestResult;
import pct.checks.results.TestResults;
import pct.system.log.Failures;

/** Compares a check that has failed with its run on the files that the task started from. */
public record OldFailures(CheckRun base, CheckRun now, Failures failures) {
    /**
     * Whether all that fails is tests that failed before. Another error in a file that could not be loaded is a new failure.
     */
    public boolean areAllByName() {
        return eachFailed((before, after) -> before.namesItsFailures()
                && after.namesItsFailures()
                && before.ending().equals(after.ending())
                && TestResults.without(after.failures(), before.failures(), TestResult::id)
                        .isEmpty()
                && (after.failures().stream().noneMatch(test -> test.status() == TestResult.Status.BROKEN)
                        || failsAlike(before, after)));
    }

    /** Whether the output has no error that it did not have before. This is all that can be told without names. */
    public boolean lookAlike() {
        return eachFailed((before, after) ->
                before.failed() && before.ending().equals(after.ending()) && failsAlike(before, after));
    }

    private boolean failsAlike(CommandRun before, CommandRun after) {
        return failures.addsNothing(before.output(), after.output());
    }

    private boolean eachFailed(BiPredicate<CommandRun, CommandRun> same) {
        return base.commands().size() == now.commands().size()
                && IntStream.range(0, now.commands().size())
                        .filter(i -> now.commands().get(i).failed())
                        .allMatch(i ->
                                same.test(base.commands().get(i), now.commands().get(i)));
    }
}
