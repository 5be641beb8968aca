package pct.executor.check;

import java.util.List;
import pct.rules.Rules;
import pct.rules.Section;
import pct.system.process.Ending;

/** One run of a check, with the plain lines of its output. */
public record CheckRun(Check check, Ending ending, Result result, List<String> output) {
    public enum Result {
        PASSED,
        FAILED,
        /** A detected check found no program or no tests, so it counts as neither a pass nor a failure. */
        NOTHING_RAN
    }

    public static CheckRun of(Check check, Ending ending, List<String> output, Rules rules) {
        int code = ending.exitCode();
        if (code == 0) {
            return new CheckRun(check, ending, Result.PASSED, output);
        }
        boolean nothingRan = check.detected()
                && ending instanceof Ending.Exited
                && (code == 126 || code == 127 || saysNoTests(output, rules));
        return new CheckRun(check, ending, nothingRan ? Result.NOTHING_RAN : Result.FAILED, output);
    }

    /** Only a short output counts: in a long one, some tests did run. */
    private static boolean saysNoTests(List<String> output, Rules rules) {
        return output.size() <= 30 && output.stream().anyMatch(line -> rules.finds(Section.NO_TESTS, line));
    }
}
