package pct.executor.verify;

import static java.util.function.Predicate.not;

import java.util.List;
import java.util.Optional;
import pct.agents.turn.Closing;
import pct.executor.report.Changes;
import pct.executor.report.Outcome;
import pct.executor.report.Verdict;
import pct.executor.step.Assignment;
import pct.router.TaskKind;
import pct.router.Wish;
import pct.rules.Rules;

/** Decides the outcome of an attempt. Success needs evidence: an agent's claim or exit code is never enough. */
public final class Judge {
    private final Assignment assignment;
    private final Rules rules;
    private final Verdicts verdicts;
    private final CheckVerdicts checkVerdicts;

    public Judge(Assignment assignment, Rules rules, Verdicts verdicts) {
        this.assignment = assignment;
        this.rules = rules;
        this.verdicts = verdicts;
        this.checkVerdicts = new CheckVerdicts(verdicts);
    }

    public Verdict judge(Attempt attempt) {
        Optional<Verdict> checked = attempt.evidence()
                .map(evidence -> unlessAccepted(new CheckJudge(assignment, evidence, rules, checkVerdicts).judge()));
        return attempt.agent()
                .flatMap(run ->
                        verdicts.onTurn(run, assignment.project().root()).or(() -> stopped(run.agent(), attempt)))
                .or(() -> attempt.objection().map(Objection::verdict))
                .or(() -> checked.filter(verdict -> !verdict.outcome().isSuccess()))
                .or(() -> assignment.underGit() ? Optional.empty() : Optional.of(verdicts.checkOff()))
                .or(() -> missingWork(attempt))
                .or(() -> attempt.evidence()
                        .map(evidence -> evidence.findings().objections())
                        .filter(not(List::isEmpty))
                        .map(checkVerdicts::weakened))
                .or(() -> checked)
                .orElseGet(() -> unchecked(attempt));
    }

    private Optional<Verdict> stopped(String agent, Attempt attempt) {
        return attempt.closedWith(Closing.Kind.QUESTION)
                .map(question -> verdicts.needsInput(agent))
                .or(() -> attempt.closedWith(Closing.Kind.GAVE_UP).map(why -> verdicts.gaveUp(agent, why)));
    }

    /** The user may accept work whose check fails. Work that was accepted as passing must still pass. */
    private Verdict unlessAccepted(Verdict problem) {
        boolean overruled = !problem.outcome().isSuccess()
                && problem.outcome() != Outcome.CANCELLED
                && assignment
                        .acceptance()
                        .filter(order -> !order.checkHadPassed())
                        .isPresent();
        return overruled ? verdicts.acceptedAnyway(problem) : problem;
    }

    private Optional<Verdict> missingWork(Attempt attempt) {
        Changes changes = attempt.changes();
        TaskKind kind = assignment.kind();
        if (kind == TaskKind.READ_ONLY && assignment.acceptance().isEmpty()) {
            return changes.isEmpty() ? Optional.empty() : Optional.of(verdicts.changedWhileReadOnly());
        }
        if (kind == TaskKind.CHECK && assignment.check().isEmpty()) {
            return Optional.of(verdicts.nothingToRun());
        }
        if (kind.mayEdit()
                && changes.isEmpty()
                && !assignment.isRepeat()
                && !(assignment.mayOnlyAnswer(attempt.number())
                        && attempt.closing()
                                .filter(closing -> !closing.text().isBlank())
                                .isPresent())) {
            return Optional.of(verdicts.noChange());
        }
        if (kind.mayEdit() && changes.stranded() && assignment.check().isPresent()) {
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

    private Verdict unchecked(Attempt attempt) {
        if (assignment.mayOnlyAnswer(attempt.number()) && attempt.changes().isEmpty()) {
            return verdicts.answered();
        }
        return assignment.settings().check().isPresent() ? verdicts.checkOff() : verdicts.noCheck();
    }
}
