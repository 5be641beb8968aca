package pct.executor.pullrequest;

import java.util.ArrayList;
import java.util.List;
import pct.executor.journal.Acceptance;
import pct.executor.journal.Repair;
import pct.executor.journal.TaskJournal;
import pct.executor.report.TaskReport;
import pct.executor.report.Verdict;
import pct.executor.step.Assignment;
import pct.executor.step.PullRequestPlan;
import pct.executor.step.TaskContext;
import pct.executor.verify.Verdicts;
import pct.router.Intent;
import pct.router.Wish;
import pct.rules.error.PctException;

/** What one pass of a task does on its forge, before its agent starts and after its work is pushed. */
public record ForgeSteps(Assignment assignment, TaskContext context, NamedIssues issues) {
    /** Fails if a pull request is wanted and cannot be had, so that no agent's time is spent on it. */
    public static ForgeSteps begin(Assignment given, TaskContext context) {
        TaskJournal journal = context.journal();
        Assignment assignment = wantsPullRequest(given, journal)
                ? given.with(journal.step(
                        BranchPlanner.STEP, PullRequestPlan.class, () -> new BranchPlanner(given, context).plan()))
                : given;
        return new ForgeSteps(assignment, context, NamedIssues.read(assignment, context));
    }

    public List<String> notesForAgent() {
        return new ForgeNotes(assignment.language(), context.services().redactor())
                .of(issues.all(), assignment.pullRequest(), Repair.pending(context.journal()));
    }

    /** Opens or updates the pull request. If that fails, the task is blocked, and its branch stays pushed. */
    public TaskReport finish(TaskReport report) {
        if (assignment.pullRequest().isEmpty() && issues.warnings().isEmpty()) {
            return report;
        }
        List<String> warnings = new ArrayList<>(report.warnings());
        warnings.addAll(issues.warnings());
        Verdict verdict = new Verdict(report.outcome(), report.reason());
        try {
            assignment
                    .pullRequest()
                    .ifPresent(plan ->
                            warnings.addAll(new Publisher(assignment, plan, context, issues.all()).publish(report)));
        } catch (PctException problem) {
            Verdict failure = context.verdictOnFailure(problem);
            if (report.succeeded()) {
                verdict = new Verdict(
                        failure.outcome(),
                        assignment
                                .language()
                                .say(
                                        context.journal().pullRequest().isEmpty() ? "pr.notOpened" : "pr.notUpdated",
                                        failure.reason(),
                                        Verdicts.retryCommand(context.journal().runId())));
            } else {
                warnings.add(failure.reason());
            }
        }
        return context.report(verdict, warnings, report.work());
    }

    /** A plain push of a task that has a pull request goes to that. */
    private static boolean wantsPullRequest(Assignment assignment, TaskJournal journal) {
        Intent intent = assignment.task().intent();
        return !assignment.oneRun()
                && assignment.acceptance().filter(Acceptance::withoutCommit).isEmpty()
                && (intent.asks(Wish.PULL_REQUEST)
                        || (journal.pullRequest().isPresent()
                                && intent.asks(Wish.PUSH)
                                && intent.pushTo().isEmpty()
                                && !intent.asks(Wish.PUSH_MAIN)));
    }
}
