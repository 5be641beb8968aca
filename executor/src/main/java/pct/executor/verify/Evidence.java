package pct.executor.verify;

import java.util.List;
import java.util.Optional;
import pct.checks.CheckRun;
import pct.checks.review.ReviewResult;

/**
 * What the check has shown of one attempt.
 *
 * @param run the one that counts: the second, if only that has passed
 * @param named the latest one, which may name more tests
 * @param flaky the tests, or else the commands, that failed and then passed on the same files
 * @param base the check on what the work stands on, if that was needed
 * @param failedInstall the set-up for want of which it has failed, or has run on other packages
 * @param hasRunBefore whether the check has got to its tests in an earlier attempt
 * @param stopsEarly whether a failure has kept a part of the check from running
 */
public record Evidence(
        CheckRun run,
        CheckRun named,
        List<String> flaky,
        Optional<CheckRun> base,
        Optional<InstallRun> failedInstall,
        boolean hasRunBefore,
        boolean stopsEarly,
        ReviewResult findings) {
    public Evidence with(ReviewResult found) {
        return new Evidence(run, named, flaky, base, failedInstall, hasRunBefore, stopsEarly, found);
    }
}
