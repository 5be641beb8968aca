package pct.executor.run;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import pct.executor.history.StateFile;
import pct.executor.journal.TaskJournal;
import pct.executor.project.Project;
import pct.executor.report.Activity;
import pct.executor.report.Outcome;
import pct.executor.report.TaskReport;
import pct.executor.report.Work;
import pct.executor.terminal.Job;
import pct.executor.terminal.Progress;
import pct.executor.terminal.Session;
import pct.executor.terminal.Worker;
import pct.router.Language;
import pct.router.Task;
import pct.rules.error.PctException;

/** One task in the hands of a runner: how it tells its news, waits for its turn and words its report. */
final class Errand {
    private final Shift shift;
    private final Task task;
    private final TaskJournal journal;
    private final Instant started;
    private int told;

    Errand(Shift shift, Task task, TaskJournal journal) {
        this.shift = shift;
        this.task = task;
        this.journal = journal;
        this.started = journal.start(toolkit().clock());
    }

    Shift shift() {
        return shift;
    }

    Task task() {
        return task;
    }

    TaskJournal journal() {
        return journal;
    }

    Toolkit toolkit() {
        return shift.preflight().toolkit();
    }

    Language language() {
        return shift.preflight().language();
    }

    Verdicts verdicts() {
        return new Verdicts(language(), toolkit().clock().getZone(), journal.runId());
    }

    boolean isCancelled() {
        return shift.cancellation().isRequested();
    }

    /** Each step and each wait is told of. So while this stays the same, no time to speak of has passed. */
    int told() {
        return told;
    }

    void tell(Activity activity) {
        Activity shown = new Activity(
                activity.stage(),
                toolkit().redactor().text(activity.line()),
                activity.attempt(),
                activity.waitingUntil(),
                activity.log());
        told++;
        journal.note(shown);
        shift.listener()
                .changed(journal.number(), journal.state(task.mapText(toolkit().redactor()::text)));
    }

    private void tell(Activity.Stage stage, String line) {
        tell(new Activity(
                stage, line, journal.activity().map(Activity::attempt).orElse(0), Optional.empty(), Optional.empty()));
    }

    /**
     * Returns whether the task may go on. One that is cancelled goes on only if an earlier runner had begun it: its
     * jobs are then stopped, and what they did is still to be reported.
     */
    boolean awaitTurn(Session session, Worker worker, List<Job> earlierJobs) {
        tell(Activity.Stage.START, language().say("session %s", "会话 %s", session.name()));
        if (earlierJobs.stream().anyMatch(job -> job.progress() instanceof Progress.Running)) {
            tell(Activity.Stage.WAITING, language().say("waiting for the step that is still running", "等待仍在运行的步骤结束"));
        } else if (worker.waits()) {
            tell(
                    Activity.Stage.WAITING,
                    language().say("waiting for an earlier task in this project", "等待此项目中较早的任务结束"));
        }
        if (worker.awaitTurn(shift.cancellation())) {
            return true;
        }
        if (!isCancelled() || earlierJobs.isEmpty()) {
            return false;
        }
        stopIfCancelled(earlierJobs);
        return worker.awaitTurnBriefly();
    }

    /** Ends what other windows are running for a runner that has died. */
    void stopIfCancelled(List<Job> earlierJobs) {
        if (isCancelled()) {
            earlierJobs.forEach(toolkit().sessions()::stop);
        }
    }

    void publishState(Project project, Session session) {
        new StateFile(project, toolkit().environment(), toolkit().redactor(), line -> tell(Activity.Stage.START, line))
                .publish(session.name(), toolkit().clock().instant());
    }

    Verdict obstacle(RuntimeException problem) {
        // Ctrl-C also reaches the git or tmux command that is running just then.
        return new Verdict(
                isCancelled() ? Outcome.CANCELLED : Outcome.BLOCKED,
                PctException.from(problem).getMessage());
    }

    TaskReport report(Verdict verdict) {
        return report(verdict, List.of(), Optional.empty());
    }

    TaskReport report(Verdict verdict, List<String> warnings, Optional<Work> work) {
        Duration duration =
                Duration.between(started, toolkit().clock().instant()).abs();
        return new TaskReport(
                task,
                verdict.outcome(),
                verdict.reason(),
                warnings,
                work,
                duration,
                journal.folder().resolve("report.json"));
    }
}
