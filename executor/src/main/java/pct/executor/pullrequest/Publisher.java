package pct.executor.pullrequest;

import static java.util.function.Predicate.not;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import pct.executor.journal.Repair;
import pct.executor.journal.TaskJournal;
import pct.executor.report.Activity;
import pct.executor.report.Outcome;
import pct.executor.report.PullRequestLink;
import pct.executor.report.Pushed;
import pct.executor.report.ReportText;
import pct.executor.report.TaskReport;
import pct.executor.report.Work;
import pct.executor.step.Assignment;
import pct.executor.step.PullRequestPlan;
import pct.executor.step.TaskContext;
import pct.executor.step.WriteGate;
import pct.forge.Writes;
import pct.forge.api.Ci;
import pct.forge.api.Issue;
import pct.forge.api.Proposal;
import pct.forge.api.PullRequest;
import pct.forge.text.Marks;
import pct.router.TaskKind;
import pct.router.Wish;
import pct.rules.Section;
import pct.rules.error.ErrorKind;
import pct.rules.error.PctException;
import pct.rules.message.Language;
import pct.system.state.Ids;
import pct.workspace.git.Commits;

/** Opens the pull request of work that has been pushed, or finds it, and answers there. */
final class Publisher {
    private final Assignment assignment;
    private final PullRequestPlan plan;
    private final TaskContext context;
    private final TaskJournal journal;
    private final Description description;

    Publisher(Assignment assignment, PullRequestPlan plan, TaskContext context, List<Issue> issues) {
        this.assignment = assignment;
        this.plan = plan;
        this.context = context;
        this.journal = context.journal();
        this.description = new Description(assignment, plan, context.services(), issues);
    }

    /** Returns warnings. It may be called again after a crash. */
    List<String> publish(TaskReport report) {
        Optional<Pushed> pushed = report.work()
                .flatMap(Work::pushed)
                .filter(any -> report.succeeded() && report.outcome() != Outcome.ANSWERED);
        if (pushed.isPresent()
                || Repair.pending(journal)
                        .filter(repair -> isWorthAnswering(repair, report))
                        .isPresent()) {
            context.services()
                    .gate()
                    .await(
                            journal,
                            pushed.map(
                                    it -> new WriteGate.Push(plan.route().toHead(), it.branch(), it.commit(), true)));
        }
        boolean isFirst =
                journal.reports().noneMatch(earlier -> earlier.pullRequest().isPresent());
        pushed.ifPresent(it -> journal.doOnce("pull-request", () -> open(it, report)));
        if (pushed.isPresent() && Repair.pending(journal).isEmpty() && hasOtherVerdict(report)) {
            journal.doOnce(
                    "pull-request/verdict",
                    () -> comment(Marks.ofAnswer(pushed.get().commit(), List.of()), description.evidence(report)));
        }
        Repair.pending(journal)
                .filter(repair -> isWorthAnswering(repair, report))
                .ifPresent(repair -> journal.doOnce("pull-request/answer", () -> answer(repair, report)));
        return pushed.filter(any -> isFirst).map(it -> warnings(it, report)).orElse(List.of());
    }

    private void open(Pushed pushed, TaskReport report) {
        Optional<PullRequestLink> known = journal.pullRequest()
                .filter(link -> link.branch().equals(pushed.branch()))
                .map(link -> link.at(pushed.commit()));
        known.ifPresent(journal::note);
        List<String> commits = commitsUpTo(pushed);
        if (commits.isEmpty()) {
            throw PctException.of(ErrorKind.REFUSED, "pr.nothingToPropose", pushed.branch(), plan.base());
        }
        context.showProgress(Activity.Stage.GIT, assignment.language().say("pr.opening"));
        Writes writes = writes();
        boolean isUnverified = report.outcome() == Outcome.UNVERIFIED;
        boolean wantsDraft = isUnverified || (assignment.asks(Wish.DRAFT) && known.isEmpty());
        PullRequest request = known.map(link -> writes.forge().pullRequest(link.number()))
                .orElseGet(() -> writes.open(new Proposal(
                        plan.route().headRepository(),
                        pushed.branch(),
                        plan.base(),
                        description.title(report, commits),
                        description.body(report),
                        wantsDraft)));
        if (!request.isOpen()) {
            throw PctException.of(ErrorKind.REFUSED, "pr.noLongerOpen", request.url());
        }
        boolean wasUnverifiedDraft = known.filter(
                        link -> link.standing() == PullRequestLink.Standing.DRAFT_UNTIL_VERIFIED)
                .isPresent();
        boolean isUsersDraft = assignment.asks(Wish.DRAFT)
                || (known.isPresent() && !wasUnverifiedDraft && request.state() == PullRequest.State.DRAFT);
        if (request.state() == PullRequest.State.OPEN
                ? wantsDraft
                : wasUnverifiedDraft && !isUnverified && !isUsersDraft) {
            request = writes.setDraft(request, wantsDraft);
        }
        journal.note(new PullRequestLink(
                plan.route().repository(),
                request.number(),
                request.url(),
                pushed.branch(),
                pushed.commit(),
                request.base(),
                !isUnverified
                        ? PullRequestLink.Standing.VERIFIED
                        : isUsersDraft
                                ? PullRequestLink.Standing.UNVERIFIED
                                : PullRequestLink.Standing.DRAFT_UNTIL_VERIFIED,
                request.state(),
                plan.isRepeat() && request.head().equals(pushed.commit())
                        ? writes.forge().ci(request).state()
                        : known.map(PullRequestLink::ci).orElse(Ci.State.NONE),
                Optional.empty(),
                known.flatMap(PullRequestLink::remark)));
    }

    /** A reviewer who waits is told of a failure too. */
    private static boolean isWorthAnswering(Repair repair, TaskReport report) {
        return report.succeeded()
                || (!repair.comments().isEmpty()
                        && report.outcome() != Outcome.CANCELLED
                        && report.outcome() != Outcome.BLOCKED);
    }

    private void answer(Repair repair, TaskReport report) {
        String mark = report.succeeded()
                ? Marks.ofAnswer(Repair.keyOfPending(journal), repair.comments())
                : Marks.ofAnswer(Repair.keyOfPending(journal) + "-unsuccessful", List.of());
        comment(
                mark,
                description.answer(
                        report, repair, journal.pullRequest().orElseThrow().commit()));
    }

    /** Whether the last push was verified and this one is not, or the other way round. */
    private boolean hasOtherVerdict(TaskReport report) {
        return journal.reports()
                .filter(earlier -> earlier.pullRequest().isPresent()
                        && earlier.succeeded()
                        && earlier.outcome() != Outcome.ANSWERED)
                .reduce((earlier, later) -> later)
                .filter(last -> last.outcome() != report.outcome())
                .isPresent();
    }

    private void comment(String mark, String text) {
        Writes writes = writes();
        writes.comment(
                writes.forge().pullRequest(journal.pullRequest().orElseThrow().number()), mark + "\n\n" + text);
    }

    private List<String> warnings(Pushed pushed, TaskReport report) {
        Language language = assignment.language();
        List<String> warnings = new ArrayList<>(plan.route().warnings());
        List<String> others = commitsUpTo(pushed).stream()
                .filter(not(report.work().orElseThrow().changes().commits()::contains))
                .toList();
        if (plan.isRepeat()) {
            warnings.add(language.say("pr.repeat", pushed.branch()));
        } else if (!others.isEmpty() && !assignment.isRepeat() && assignment.kind() != TaskKind.GIT) {
            warnings.add(language.say("pr.earlierCommits", others.size(), plan.base(), ReportText.shortIds(others)));
        }
        if (assignment.task().intent().asks(Wish.PULL_REQUEST)
                && context.services()
                        .rules()
                        .finds(Section.MERGE_WISHES, assignment.task().words())) {
            warnings.add(language.say("pr.mergeIsAnOrderOfItsOwn", Ids.handleOf(journal.runId())));
        }
        if (report.outcome() == Outcome.UNVERIFIED) {
            warnings.add(language.say("pr.unverifiedDraft"));
        }
        return warnings;
    }

    /** Those that the base lacks, oldest first. */
    private List<String> commitsUpTo(Pushed pushed) {
        return new Commits(context.services().git(), assignment.project().root())
                .reachable(List.of(pushed.commit()), List.of(plan.baseCommit()));
    }

    private Writes writes() {
        return context.services().forges().writesTo(plan.route().repository(), context.forgeWaits());
    }
}
