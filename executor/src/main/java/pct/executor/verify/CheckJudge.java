package pct.executor.verify;

import java.util.Optional;
import pct.checks.Check;
import pct.checks.CheckRun;
import pct.checks.CommandRun;
import pct.checks.OldFailures;
import pct.executor.report.Verdict;
import pct.executor.step.Assignment;
import pct.router.TaskKind;
import pct.router.Wish;
import pct.rules.Rules;
import pct.system.log.Failures;

/** Decides what one attempt's runs of the check say about its work. */
record CheckJudge(Assignment assignment, Evidence evidence, Rules rules, CheckVerdicts say) {
    /** It is a success where the check holds nothing against the work. */
    Verdict judge() {
        CheckRun run = evidence.run();
        return say.stoppedEarly(run.deciding())
                .or(() -> evidence.failedInstall()
                        .map(install -> run.failed() ? say.cannotInstall(install) : say.onOtherPackages(run, install)))
                .orElseGet(() -> switch (run.result()) {
                    case PASSED ->
                        assignment.asks(Wish.FIX_FLAKINESS) && !evidence.flaky().isEmpty()
                                ? say.stillFlaky(evidence.flaky())
                                : say.verified(run);
                    case NO_TESTS ->
                        run.ending().exitCode() != 0 && (assignment.kind() == TaskKind.CHECK || hasRunBefore())
                                ? say.failed(run)
                                : say.noTests(run);
                    case CANNOT_START -> cannotStart(run);
                    case FAILED -> failed(run);
                });
    }

    private Verdict cannotStart(CheckRun run) {
        // A check that ran before and cannot now was broken by the agent.
        if (assignment.kind() == TaskKind.CHECK || hasRunBefore()) {
            return say.failed(run);
        }
        return isDetected() && !assignment.asks(Wish.REPAIR) ? say.couldNotStart(run) : say.cannotStart(run);
    }

    private Verdict failed(CheckRun run) {
        Optional<OldFailures> old =
                evidence.base().map(base -> new OldFailures(base, evidence.named(), new Failures(rules)));
        boolean byName = old.filter(OldFailures::areAllByName).isPresent();
        if (run.need().isPresent()
                && old.map(it -> byName || it.base().need().equals(run.need())).orElse(assignment.maxAttempts() == 1)) {
            return say.lacks(run, run.need().get());
        }
        if (old.isEmpty()) {
            return say.failedPerhapsFor(run);
        }
        if (assignment.asks(Wish.REPAIR)
                || evidence.named().failures().stream().anyMatch(assignment.instruction(rules)::concerns)) {
            return say.failed(run);
        }
        if (byName) {
            return evidence.stopsEarly()
                    ? say.oldFailuresHideTheRest(evidence.named())
                    : say.oldFailures(evidence.named());
        }
        boolean hasNoNames = evidence.named().failures().isEmpty();
        return isDetected() && hasNoNames && old.filter(OldFailures::lookAlike).isPresent()
                ? say.failedAsBefore(run)
                : say.failed(run);
    }

    private boolean hasRunBefore() {
        return evidence.hasRunBefore()
                || evidence.base()
                        .map(CheckRun::result)
                        .filter(result -> result == CommandRun.Result.PASSED || result == CommandRun.Result.FAILED)
                        .isPresent();
    }

    private boolean isDetected() {
        return assignment.check().filter(Check::detected).isPresent();
    }
}
