package pct.executor.task;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import pct.agents.turn.Usage;
import pct.checks.Check;
import pct.checks.review.ReviewResult;
import pct.checks.review.Weakening;
import pct.executor.deliver.DeliveryResult;
import pct.executor.deliver.TaskWorkspace;
import pct.executor.journal.Replies;
import pct.executor.journal.TaskJournal;
import pct.executor.report.Changes;
import pct.executor.report.Checked;
import pct.executor.report.Outcome;
import pct.executor.report.TaskReport;
import pct.executor.report.Verdict;
import pct.executor.report.Work;
import pct.executor.step.Assignment;
import pct.executor.step.StepRunner;
import pct.executor.step.TaskContext;
import pct.executor.step.TaskRecord;
import pct.executor.turn.Authors;
import pct.executor.turn.Reviewer;
import pct.executor.turn.Team;
import pct.executor.verify.Attempt;
import pct.executor.verify.Evidence;
import pct.router.TaskKind;
import pct.system.process.Ending;
import pct.workspace.project.Workspace;

/** Builds the report of a pass that has run, with what still stands of the passes before it. */
record Summary(Assignment assignment, TaskContext context, StepRunner steps) {
    private static final int OUTPUT_LINES = 120;
    private static final String FINDINGS = "findings";

    /**
     * The last attempt, and the result of delivering its work.
     *
     * @param messages the agent's last message in each attempt
     */
    record Result(
            Attempt attempt,
            DeliveryResult delivery,
            Team team,
            TaskWorkspace workspace,
            List<String> installsDue,
            List<String> messages) {}

    TaskReport of(String session, Result result) {
        Verdict verdict = result.delivery().verdict();
        Work work = work(session, result);
        Optional<TaskReport> asked = context.journal()
                .previousReport()
                .filter(report ->
                        report.work().isPresent() && verdict.outcome() == Outcome.ANSWERED && assignment.followsUp());
        if (asked.isPresent()) {
            return answering(asked.get(), verdict, work);
        }
        Warnings warnings = new Warnings(assignment, context)
                .of(work, verdict, result.team().budget())
                .of(verdict, result.attempt())
                .installsDue(verdict, result.installsDue());
        warnings.accepted(standingObjections(verdict, result.attempt()));
        result.team().authors().filter(Authors::lostThread).ifPresent(lost -> warnings.newThread());
        if (TaskRecord.wasOvertaken(context.journal())) {
            warnings.overtaken();
        } else if (result.workspace().wasDisturbed()) {
            warnings.disturbed();
        }
        return context.report(
                verdict,
                Stream.concat(warnings.all().stream(), result.delivery().warnings().stream())
                        .toList(),
                Optional.of(work));
    }

    /** What was held against an agent's change to the tests still has to be said once the user has accepted it. */
    private List<Weakening> standingObjections(Verdict verdict, Attempt last) {
        TaskJournal journal = context.journal();
        Optional<ReviewResult> earlier = journal.findLasting(FINDINGS, ReviewResult.class);
        if (assignment.hasTestsJudged()) {
            last.evidence()
                    .map(Evidence::findings)
                    .filter(found -> earlier.isPresent() || !found.objections().isEmpty())
                    .ifPresent(found -> journal.putLasting(FINDINGS, found));
        }
        return earlier.filter(any ->
                        assignment.acceptance().isPresent() && verdict.outcome().isSuccess())
                .map(ReviewResult::objections)
                .orElse(List.of());
    }

    /** A question about a task leaves its work as it was, and makes no success of a failure. */
    private TaskReport answering(TaskReport asked, Verdict answered, Work answer) {
        boolean wasToChange = new Replies(context.journal())
                .lasting()
                .filter(intent -> intent.kind() != TaskKind.READ_ONLY)
                .isPresent();
        boolean wasUnsuccessful = !asked.succeeded() && assignment.kind() == TaskKind.READ_ONLY && wasToChange;
        return context.report(
                wasUnsuccessful ? new Verdict(asked.outcome(), asked.reason()) : answered,
                List.of(),
                asked.work().map(work -> work.with(answer.answer(), answer.usage())));
    }

    private Work work(String session, Result result) {
        Attempt last = result.attempt();
        Verdict verdict = result.delivery().verdict();
        Workspace folder = result.workspace().workspace();
        Changes changes = result.workspace().changes();
        Optional<Work> earlier = context.journal()
                .reports()
                .flatMap(report -> report.work().stream())
                .reduce((first, later) -> later);
        return new Work(
                session,
                result.team()
                        .authors()
                        .flatMap(Authors::last)
                        .or(() -> assignment
                                .agent()
                                .map(first -> earlier.flatMap(Work::agent).orElse(first.name()))),
                Stream.concat(
                                earlier.stream().flatMap(work -> work.handOvers().stream()),
                                result.team().handOvers().stream())
                        .toList(),
                result.team()
                        .reviewer()
                        .flatMap(Reviewer::opinion)
                        .or(() -> earlier.filter(any -> last.agent().isEmpty()
                                        || assignment.reviewer().isPresent())
                                .flatMap(Work::review)
                                .filter(review -> last.agent().isEmpty() || !review.approves())),
                last.number(),
                Math.max(last.number(), assignment.maxAttempts()),
                steps.lastCommand(),
                last.decidingEnding(verdict).map(Ending::exitCode),
                assignment.check().map(Check::command),
                last.check().map(check -> check.ending().exitCode()),
                last.check().map(checked -> Checked.of(assignment.check().orElseThrow(), checked)),
                changes,
                result.delivery()
                        .pushed()
                        .or(() -> earlier.filter(work -> !changes.commits().isEmpty()
                                        && work.changes().commits().equals(changes.commits()))
                                .flatMap(Work::pushed)),
                answer(verdict, result.messages())
                        .map(folder::outward)
                        .or(() -> earlier.filter(any -> last.agent().isEmpty()).flatMap(Work::answer)),
                Stream.of(earlier.flatMap(Work::usage), result.team().budget().usage())
                        .flatMap(Optional::stream)
                        .reduce(Usage::plus),
                context.services().failures().errorLines(last.failedOutput()).stream()
                        .map(folder::outward)
                        .toList(),
                steps.recentOutput(OUTPUT_LINES),
                steps.transcript());
    }

    /** The first message describes the work, and a retry's only what it has put right. Of a failure, the last one tells. */
    private static Optional<String> answer(Verdict verdict, List<String> messages) {
        boolean isWork = verdict.outcome().isSuccess() || verdict.outcome() == Outcome.NEEDS_REVIEW;
        return messages.stream().distinct().reduce((earlier, later) -> isWork ? earlier + "\n\n" + later : later);
    }
}
