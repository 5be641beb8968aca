package pct.executor.step;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import pct.executor.journal.TaskJournal;
import pct.executor.report.Activity;
import pct.executor.report.Outcome;
import pct.executor.report.TaskReport;
import pct.executor.report.Work;
import pct.executor.task.RunContext;
import pct.executor.verify.Verdict;
import pct.executor.verify.Verdicts;
import pct.router.Task;
import pct.rules.error.PctException;
import pct.rules.message.Language;
import pct.terminal.engine.Job;
import pct.terminal.engine.JobProgress;
import pct.terminal.engine.Session;
import pct.terminal.engine.Worker;
import pct.terminal.history.StateFile;
import pct.workspace.project.Project;

/** One task in the hands of a runner: how it tells its news, waits for its turn and words its report. */
public final class TaskContext {
    private final RunContext runContext;
    private final Task task;
    private final TaskJournal journal;
    private final Instant started;
    private int told;

    public TaskContext(RunContext runContext, Task task, TaskJournal journal) {
        this.runContext = runContext;
        this.task = task;
        this.journal = journal;
        this.started = journal.start(services().clock());
    }

    public RunContext runContext() {
        return runContext;
    }

    public Task task() {
        return task;
    }

    public TaskJournal journal() {
        return journal;
    }

    public Services services() {
        return runContext.preflight().services();
    }

    public Language language() {
        return runContext.preflight().language();
    }

    public Verdicts verdicts() {
        return new Verdicts(language(), services().clock().getZone(), journal.runId());
    }

    public boolean isCancelled() {
        return runContext.cancellation().isRequested();
    }

    /** Each step and each wait is told of. So while this stays the same, no time to speak of has passed. */
    public int told() {
        return told;
    }

    public void tell(Activity activity) {
        Activity shown = new Activity(
                activity.stage(),
                services().redactor().text(activity.line()),
                activity.attempt(),
                activity.waitingUntil(),
                activity.log());
        told++;
        journal.note(shown);
        runContext
                .listener()
                .changed(journal.number(), journal.state(task.mapText(services().redactor()::text)));
    }

    private void tell(Activity.Stage stage, String line) {
        tell(new Activity(
                stage, line, journal.activity().map(Activity::attempt).orElse(0), Optional.empty(), Optional.empty()));
    }

    /**
     * Returns whether the task may go on. One that is cancelled goes on only if an earlier runner had begun it: its
     * jobs are then stopped, and what they did is still to be reported.
     */
    public boolean awaitTurn(Session session, Worker worker, List<Job> earlierJobs) {
        tell(Activity.Stage.START, language().sayText("session %s", "会话 %s", session.name()));
        if (earlierJobs.stream().anyMatch(job -> job.progress() instanceof JobProgress.Running)) {
            tell(
                    Activity.Stage.WAITING,
                    language().sayText("waiting for the step that is still running", "等待仍在运行的步骤结束"));
        } else if (worker.waits()) {
            tell(
                    Activity.Stage.WAITING,
                    language().sayText("waiting for an earlier task in this project", "等待此项目中较早的任务结束"));
        }
        if (worker.awaitTurn(runContext.cancellation())) {
            return true;
        }
        if (!isCancelled() || earlierJobs.isEmpty()) {
            return false;
        }
        stopIfCancelled(earlierJobs);
        return worker.awaitTurnBriefly();
    }

    /** Ends what other windows are running for a runner that has died. */
    public void stopIfCancelled(List<Job> earlierJobs) {
        if (isCancelled()) {
            earlierJobs.forEach(services().sessions()::stop);
        }
    }

    public void publishState(Project project, Session session) {
        new StateFile(
                        project,
                        services().environment(),
                        services().redactor(),
                        line -> tell(Activity.Stage.START, line))
                .publish(session.name(), services().clock().instant());
    }

    public Verdict obstacle(RuntimeException problem) {
        // Ctrl-C also reaches the git or tmux command that is running just then.
        return new Verdict(
                isCancelled() ? Outcome.CANCELLED : Outcome.BLOCKED,
                PctException.from(problem).getMessage());
    }

    public TaskReport report(Verdict verdict) {
        return report(verdict, List.of(), Optional.empty());
    }

    public TaskReport report(Verdict verdict, List<String> warnings, Optional<Work> work) {
        Duration duration =
                Duration.between(started, services().clock().instant()).abs();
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
