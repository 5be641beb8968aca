package pct.cluster.submit;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pct.agents.turn.Usage;
import pct.cluster.flow.Done;
import pct.cluster.flow.OrderResult;
import pct.cluster.flow.Progress;
import pct.cluster.flow.TaskHome;
import pct.executor.journal.Repair;
import pct.executor.journal.Replies;
import pct.executor.journal.ReportFiles;
import pct.executor.journal.Run;
import pct.executor.journal.SyncOrder;
import pct.executor.journal.TaskJournal;
import pct.executor.report.Activity;
import pct.executor.report.Outcome;
import pct.executor.report.RunListener;
import pct.executor.report.TaskReport;
import pct.executor.report.Verdict;
import pct.executor.step.Services;
import pct.executor.step.TaskContext;
import pct.executor.verify.Verdicts;
import pct.router.Plan;
import pct.router.Target;
import pct.router.Task;
import pct.rules.message.Language;
import pct.system.waiting.Cancellation;
import pct.workspace.git.Git;
import pct.workspace.project.Project;

/** Writes what has become of an order into the submitter's journal. */
record Results(Run run, Plan plan, Services services, RunListener listener) {
    /** Shows what a task is doing, if that is news. */
    void show(int number, Activity activity) {
        if (!run.task(number).activity().equals(Optional.of(activity))) {
            contextOf(number).showProgress(activity);
        }
    }

    void showProgress(int number, Progress progress) {
        String host = progress.home().host();
        Whereabouts.note(run.task(number), Optional.of(progress.home()), List.of());
        Activity activity = progress.activity()
                .orElse(new Activity(
                        Activity.Stage.START,
                        plan.language().say("cluster.starting"),
                        0,
                        Optional.empty(),
                        Optional.empty()));
        show(
                number,
                new Activity(
                        activity.stage(),
                        host + ": " + activity.line(),
                        activity.attempt(),
                        activity.waitingUntil(),
                        Optional.empty(),
                        Optional.of(host)));
    }

    void end(int number, OrderResult result) {
        TaskJournal journal = run.task(number);
        Whereabouts.note(journal, result.home(), result.permits());
        if (result.done().isEmpty()) {
            List<String> pushes = result.permits().stream()
                    .map(permit -> plan.language()
                            .say(
                                    "cluster.mayHavePushed",
                                    permit.home().host(),
                                    permit.push().branch()))
                    .distinct()
                    .toList();
            if (result.ending() == OrderResult.Ending.HOME_GONE) {
                // The order has reached nobody, so the work is as it was.
                save(
                        journal,
                        journal.previousReport()
                                .orElseThrow()
                                .warning(verdictOn(number, result).reason()));
            } else {
                end(number, verdictOn(number, result), pushes);
            }
            return;
        }
        Done done = result.done().get();
        Replies replies = new Replies(journal);
        // The worker has taken up replies that came while it worked, and here each of those begins a pass.
        if (done.replies() > replies.taken() && done.replies() == replies.all().size()) {
            new ReportFiles(services.redactor())
                    .end(
                            journal,
                            contextOf(number)
                                    .report(Verdicts.of(contextOf(number)).cancelledMidway()));
            replies.takeUp(plan.tasks().get(number - 1));
        }
        List<String> warnings = Stream.concat(
                        result.lost().stream()
                                .map(home -> plan.language().say("cluster.moved", home.host()))
                                .distinct(),
                        otherBranch(number).stream())
                .toList();
        listener.changed(number, end(journal, done, warnings));
    }

    /** Also for a task that has ended, and whose work has been rejected since. */
    TaskReport end(TaskJournal journal, Done done, List<String> moreWarnings) {
        TaskReport theirs = done.report();
        Optional<Usage> elsewhere = Whereabouts.noteReporter(journal, done.home());
        theirs.placement().ifPresent(journal::note);
        theirs.pullRequest().ifPresent(journal::note);
        Repair.noteSettled(journal, done.settledComments());
        Task own = new Replies(journal).applyTo(plan.tasks().get(journal.number() - 1));
        // Its commands must name the run that the user has. Its paths are the worker's.
        UnaryOperator<String> forThisRun =
                text -> text.replace(" " + done.home().part(), " " + run.id());
        TaskReport report = new TaskReport(
                        own,
                        theirs.outcome(),
                        forThisRun.apply(theirs.reason()),
                        Stream.concat(
                                        moreWarnings.stream(),
                                        theirs.warnings().stream().map(forThisRun))
                                .toList(),
                        theirs.work()
                                .map(work -> work.with(
                                        work.answer(),
                                        Stream.concat(elsewhere.stream(), work.usage().stream())
                                                .reduce(Usage::plus))),
                        theirs.placement(),
                        journal.pullRequest(),
                        theirs.duration(),
                        journal.folder().resolve("report.json"),
                        Optional.of(done.home().host()))
                .redacted(services.redactor());
        new ReportFiles(services.redactor()).end(journal, report);
        return report;
    }

    /** A repair that has not taken place leaves the task as it was. */
    void end(int number, Verdict verdict, List<String> warnings) {
        TaskJournal journal = run.task(number);
        Optional<TaskReport> standing =
                journal.previousReport().filter(any -> SyncOrder.beganThisPass(journal) && warnings.isEmpty());
        save(
                journal,
                standing.map(earlier -> earlier.with(journal.pullRequest()
                                .orElseThrow()
                                .noting(Optional.of(verdict.reason()), Optional.empty())))
                        .orElseGet(() -> contextOf(number)
                                .report(verdict, warnings, Optional.empty())
                                .on(Whereabouts.of(journal).home().map(TaskHome::host))));
    }

    void cancel(int number) {
        end(number, Verdicts.of(contextOf(number)).cancelled(), List.of());
    }

    private void save(TaskJournal journal, TaskReport report) {
        TaskReport redacted = report.redacted(services.redactor());
        new ReportFiles(services.redactor()).end(journal, redacted);
        listener.changed(journal.number(), redacted);
    }

    /** On one machine, the task would have started from the branch that is checked out. */
    private Optional<String> otherBranch(int number) {
        Task task = plan.tasks().get(number - 1);
        if (!(task.target() instanceof Target.Repository project)
                || project.url().isPresent()
                || !Project.isRoot(project.root())) {
            return Optional.empty();
        }
        Git git = services.git();
        return git.branch(project.root())
                .filter(branch -> !task.intent().pushTo().equals(Optional.of(branch)))
                .filter(branch -> !git.answer(project.root(), "symbolic-ref", "refs/remotes/origin/HEAD")
                        .map(ref -> ref.equals("refs/remotes/origin/" + branch))
                        .orElse(branch.matches("main|master")))
                .map(branch -> plan.language().say("cluster.notFromYourBranch", branch));
    }

    Verdict forgotten() {
        return new Verdict(Outcome.BLOCKED, plan.language().say("cluster.forgotten", Verdicts.retryCommand(run.id())));
    }

    private Verdict verdictOn(int number, OrderResult result) {
        Language language = plan.language();
        Verdicts verdicts = Verdicts.of(contextOf(number));
        String retry = Verdicts.retryCommand(run.id());
        return switch (result.ending()) {
            case CANCELLED -> result.home().isEmpty() ? verdicts.cancelled() : verdicts.cancelledMidway();
            case NEED_UNMET -> verdicts.needUnmet(unmetNeedOf(number));
            case HOME_GONE ->
                new Verdict(
                        Outcome.BLOCKED,
                        language.say(
                                "cluster.homeGone", result.home().orElseThrow().host(), retry));
            case GIVEN_UP ->
                new Verdict(
                        Outcome.BLOCKED,
                        language.say(
                                "cluster.givenUp",
                                Stream.concat(result.lost().stream(), result.home().stream())
                                        .map(TaskHome::host)
                                        .distinct()
                                        .collect(joining(", ")),
                                retry));
            case FAILED, REPORTED -> new Verdict(Outcome.BLOCKED, result.detail());
        };
    }

    private String unmetNeedOf(int number) {
        List<Task> tasks = plan.tasks();
        List<String> needs = tasks.get(number - 1).listing().needs();
        return needs.size() == 1
                ? needs.get(0)
                : IntStream.rangeClosed(1, tasks.size())
                        .filter(other -> tasks.get(other - 1)
                                        .listing()
                                        .id()
                                        .filter(needs::contains)
                                        .isPresent()
                                && run.task(other)
                                        .report()
                                        .filter(TaskReport::succeeded)
                                        .isEmpty())
                        .mapToObj(other -> tasks.get(other - 1).listing().id().orElseThrow())
                        .findFirst()
                        .orElse(needs.get(0));
    }

    private TaskContext contextOf(int number) {
        TaskJournal journal = run.task(number);
        return new TaskContext(
                services,
                plan.language(),
                new Replies(journal).applyTo(plan.tasks().get(number - 1)),
                journal,
                listener,
                new Cancellation());
    }
}
