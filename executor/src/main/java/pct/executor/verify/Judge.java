package pct.executor.verify;

import java.util.Optional;
import pct.executor.check.CheckRun;
import pct.executor.report.Changes;
import pct.executor.report.Verdict;
import pct.executor.step.Assignment;
import pct.router.TaskKind;
import pct.router.Wish;
import pct.system.log.Failures;

/** Decides the outcome of an attempt. Success needs evidence: an agent's claim or exit code is never enough. */
public final class Judge {
    private final Assignment assignment;
    private final Optional<CheckRun> baseline;
    private final Failures failures;
    private final Verdicts verdicts;

    /** {@code baseline} is the check's run before the first attempt. */
    public Judge(Assignment assignment, Optional<CheckRun> baseline, Failures failures, Verdicts verdicts) {
        this.assignment = assignment;
        this.baseline = baseline;
        this.failures = failures;
        this.verdicts = verdicts;
    }

    /** {@code checkHasRun} says whether the check has at any time found tests to run. */
    public Verdict judge(Attempt attempt, boolean checkHasRun) {
        return attempt.agent()
                .flatMap(this::agentProblem)
                .or(() -> attempt.objection().map(Objection::verdict))
                .or(() -> attempt.check()
                        .flatMap(run -> checkProblem(run, checkHasRun))
                        .map(this::unlessAccepted))
                .or(() -> assignment.underGit() ? Optional.empty() : Optional.of(verdicts.checkOff()))
                .or(() -> weakened(attempt.changes()))
                .or(() -> missingWork(attempt.changes()))
                .orElseGet(() -> success(attempt.check()));
    }

    private Optional<Verdict> agentProblem(AgentRun run) {
        return run.breach()
                .map(breach -> verdicts.breach(breach, assignment.project().root()))
                .or(() -> verdicts.stoppedEarly(run.agent(), run.ending()))
                .or(() -> run.reply()
                        .fault()
                        .map(fault -> verdicts.agentFault(
                                run.agent(), fault, run.ending().exitCode())));
    }

    private Optional<Verdict> checkProblem(CheckRun run, boolean checkHasRun) {
        return verdicts.stoppedEarly(Verdicts.quote(run.check()), run.ending()).or(() -> switch (run.result()) {
            case PASSED -> Optional.empty();
            case FAILED -> Optional.of(failedAsBefore(run) ? verdicts.failedAsBefore(run) : verdicts.checkFailed(run));
            // A check that ran before and cannot now was broken by the agent.
            case NOTHING_RAN ->
                assignment.kind() == TaskKind.CHECK || checkHasRun
                        ? Optional.of(verdicts.checkFailed(run))
                        : Optional.empty();
        });
    }

    /** The user may accept work whose check fails. Work that was accepted as passing must still pass. */
    private Verdict unlessAccepted(Verdict problem) {
        boolean overruled = problem.isWorthRetrying()
                && assignment
                        .acceptance()
                        .filter(order -> !order.checkHadPassed())
                        .isPresent();
        return overruled ? verdicts.acceptedAnyway(problem) : problem;
    }

    private boolean failedAsBefore(CheckRun run) {
        return baseline.filter(before -> before.result() == CheckRun.Result.FAILED
                        && before.ending().equals(run.ending())
                        && failures.addsNothing(before.output(), run.output()))
                .isPresent();
    }

    private Optional<Verdict> weakened(Changes changes) {
        return assignment
                .check()
                .filter(check -> !changes.weakenings().isEmpty()
                        && assignment.acceptance().isEmpty())
                .map(check -> verdicts.weakened(changes.weakenings()));
    }

    private Optional<Verdict> missingWork(Changes changes) {
        TaskKind kind = assignment.kind();
        if (kind == TaskKind.READ_ONLY && assignment.acceptance().isEmpty()) {
            return changes.isEmpty() ? Optional.empty() : Optional.of(verdicts.changedWhileReadOnly());
        }
        if (kind == TaskKind.CHECK && assignment.check().isEmpty()) {
            return Optional.of(verdicts.nothingToRun());
        }
        if (kind == TaskKind.CHANGE && changes.isEmpty()) {
            return Optional.of(verdicts.noChange());
        }
        if (kind == TaskKind.CHANGE && changes.stranded() && assignment.check().isPresent()) {
            return Optional.of(verdicts.committedOnOtherBranch());
        }
        return assignment.inPlace() ? missingGitWork(changes) : Optional.empty();
    }

    /** In a private workspace, the commits are made by pct. */
    private Optional<Verdict> missingGitWork(Changes changes) {
        // Only commits can be pushed.
        boolean needsCommit = assignment.asks(Wish.COMMIT)
                || (assignment.asks(Wish.PUSH) && !changes.uncommitted().isEmpty());
        if (needsCommit && changes.commits().isEmpty()) {
            return Optional.of(verdicts.notCommitted());
        }
        if (needsCommit && !changes.uncommitted().isEmpty()) {
            return Optional.of(verdicts.leftOutOfCommit(changes.uncommitted()));
        }
        if (assignment.asks(Wish.GIT_WRITE) && !changes.swept().isEmpty()) {
            return Optional.of(verdicts.unrelatedFilesCommitted(changes.swept()));
        }
        boolean idleGitTask = assignment.kind() == TaskKind.GIT
                && changes.isEmpty()
                && !changes.gitChanged()
                && !assignment.asks(Wish.PUSH);
        return idleGitTask ? Optional.of(verdicts.noChange()) : Optional.empty();
    }

    private Verdict success(Optional<CheckRun> check) {
        if (assignment.kind() == TaskKind.READ_ONLY && assignment.acceptance().isEmpty()) {
            return verdicts.answered();
        }
        return check.map(run ->
                        run.result() == CheckRun.Result.PASSED ? verdicts.verified(run) : verdicts.nothingRan(run))
                .orElseGet(() -> assignment.settings().check().isPresent() ? verdicts.checkOff() : verdicts.noCheck());
    }
}
