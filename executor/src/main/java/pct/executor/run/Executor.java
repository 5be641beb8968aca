package pct.executor.run;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import pct.executor.journal.Request;
import pct.executor.journal.Run;
import pct.executor.journal.Runs;
import pct.executor.journal.TaskJournal;
import pct.executor.report.Report;
import pct.executor.report.ReportJson;
import pct.executor.report.TaskReport;
import pct.executor.store.Json;
import pct.executor.store.PrivateFiles;
import pct.executor.terminal.Cancellation;
import pct.router.Task;

/** Runs a plan's tasks one after another. A task that fails never holds up the next. */
public final class Executor {
    private final Toolkit toolkit;

    public Executor(Toolkit toolkit) {
        this.toolkit = toolkit;
    }

    /**
     * Makes the run for a request, or finds the one that its message id already has.
     *
     * @throws PctException if the set-up lets no task run
     */
    public Runs.Admission admit(Request request, Optional<String> messageId) {
        return new Runs(toolkit.home(), toolkit.clock())
                .admit(
                        request,
                        messageId,
                        toolkit.redactor(),
                        () -> new Preflight(toolkit, request).requireSomeReady());
    }

    /** Fails if this caller could not go on with a run, such as for want of its agent. */
    public void requireResumable(Run run) {
        new Preflight(toolkit, run.request()).requireAgentsOfBegunTasks(run);
    }

    /** Takes every task that has not ended to its end, as the runner of a run that this process attends. */
    public Report work(Run run, RunListener listener, Cancellation cancellation) {
        cancellation.expect(run.cancelFile());
        Request request = run.request();
        Shift shift = new Shift(new Preflight(toolkit, request), new Breakers(), listener, cancellation);
        save(run);
        List<Task> tasks = request.plan().tasks();
        for (int number = 1; number <= tasks.size(); number++) {
            TaskJournal journal = run.task(number);
            if (journal.report().isEmpty()) {
                TaskReport report = runTask(request, new Errand(shift, tasks.get(number - 1), journal))
                        .redacted(toolkit.redactor());
                write(report.file(), ReportJson.of(run.id(), report));
                journal.end(report);
                listener.taskEnded(report, request.plan().language());
            }
        }
        boolean cutShort = cancellation.isRequested()
                && !run.report().as(Report.State.FINISHED).isSuccess();
        run.end(cutShort ? Report.State.CANCELLED : Report.State.FINISHED);
        return save(run);
    }

    private static TaskReport runTask(Request request, Errand errand) {
        return request.exec()
                .map(exec -> new SingleTurn(errand, exec).run())
                .orElseGet(() -> new TaskRunner(errand).run());
    }

    private Report save(Run run) {
        Report report = run.report();
        write(run.folder().resolve("report.json"), ReportJson.of(report));
        return report;
    }

    private void write(Path file, JsonNode json) {
        PrivateFiles.folder(requireNonNull(file.getParent()));
        Json.write(file, toolkit.redactor().json(json));
    }
}
