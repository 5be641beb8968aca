package pct.executor.step;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import pct.executor.journal.TaskJournal;
import pct.executor.report.Activity;
import pct.executor.report.Outcome;
import pct.executor.report.RunListener;
import pct.executor.report.TaskReport;
import pct.executor.report.Verdict;
import pct.executor.report.Work;
import pct.forge.http.Waits;
import pct.router.Task;
import pct.rules.config.WaitLimits;
import pct.rules.error.PctException;
import pct.rules.message.Language;
import pct.system.waiting.Cancellation;

/** One task in one runner: its services, its progress and its report. */
public final class TaskContext {
    private final Services services;
    private final Language language;
    private final Task task;
    private final TaskJournal journal;
    private final RunListener listener;
    private final Cancellation cancellation;
    private final Instant started;
    private int activities;

    public TaskContext(
            Services services,
            Language language,
            Task task,
            TaskJournal journal,
            RunListener listener,
            Cancellation cancellation) {
        this.services = services;
        this.language = language;
        this.task = task;
        this.journal = journal;
        this.listener = listener;
        this.cancellation = cancellation;
        this.started = journal.start(services.clock());
    }

    public Services services() {
        return services;
    }

    public Language language() {
        return language;
    }

    public Task task() {
        return task;
    }

    public TaskJournal journal() {
        return journal;
    }

    public Cancellation cancellation() {
        return cancellation;
    }

    public boolean isCancelled() {
        return cancellation.isRequested();
    }

    /** How many steps and waits have been shown. While this stays the same, almost no time has passed. */
    public int activities() {
        return activities;
    }

    public void showProgress(Activity activity) {
        activities++;
        journal.note(new Activity(
                activity.stage(),
                services.redactor().text(activity.line()),
                activity.attempt(),
                activity.waitingUntil(),
                activity.log(),
                activity.host()));
        listener.changed(journal.number(), journal.state(task.mapText(services.redactor()::text)));
    }

    public void showProgress(Activity.Stage stage, String line) {
        showProgress(new Activity(
                stage, line, journal.activity().map(Activity::attempt).orElse(0), Optional.empty(), Optional.empty()));
    }

    /** A rate limit is waited out as an agent's is. */
    public Waits forgeWaits() {
        return new Waits(
                services.time(),
                services.config().waitLimits(),
                WaitLimits.BACK_OFFS,
                this::isCancelled,
                (why, until) -> showProgress(new Activity(
                        Activity.Stage.WAITING, why.in(language), 0, Optional.of(until), Optional.empty())));
    }

    /** The verdict on a failure outside the task's own work. */
    public Verdict verdictOnFailure(RuntimeException problem) {
        listener.failed(problem);
        // Ctrl-C also reaches the git or tmux command that is running just then.
        return new Verdict(
                isCancelled() ? Outcome.CANCELLED : Outcome.BLOCKED,
                PctException.from(problem).message().in(language));
    }

    public TaskReport report(Verdict verdict) {
        return report(verdict, List.of(), Optional.empty());
    }

    public TaskReport report(Verdict verdict, List<String> warnings, Optional<Work> work) {
        return new TaskReport(
                task,
                verdict.outcome(),
                verdict.reason(),
                warnings,
                work,
                journal.placement(),
                journal.pullRequest(),
                Duration.between(started, services.clock().instant()).abs(),
                journal.folder().resolve("report.json"),
                Optional.empty());
    }
}
