package pct.executor.run;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import pct.executor.journal.Request;
import pct.executor.journal.Run;
import pct.executor.journal.Runs;
import pct.executor.report.Report;
import pct.executor.report.ReportJson;
import pct.executor.report.RunListener;
import pct.executor.report.TaskReport;
import pct.executor.store.Json;
import pct.executor.store.PrivateFiles;
import pct.executor.terminal.Cancellation;
import pct.router.Task;

/** Runs a plan's tasks. One that fails holds up only those that need it. */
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
    public Runs.Admission admit(Request request, Optional<String> messageId, Consumer<Path> furnish) {
        return new Runs(toolkit.home(), toolkit.clock())
                .admit(
                        request,
                        messageId,
                        toolkit.redactor(),
                        () -> new Preflight(toolkit, request).requireSomeReady(),
                        furnish);
    }

    /** Fails if this caller could not go on with a run, such as for want of its agent. */
    public void requireResumable(Run run) {
        new Preflight(toolkit, run.request()).requireAgentsOfBegunTasks(run);
    }

    /** Takes every task that has not ended to its end, as the runner of a run that this process attends. */
    public Report work(Run run, RunListener listener, Cancellation cancellation) {
        cancellation.expect(run.cancelFile());
        Request request = run.request();
        Shift shift = new Shift(new Preflight(toolkit, request), new Breakers(), new Holds(), listener, cancellation);
        listener.began(save(run));
        List<Task> tasks = request.plan().tasks();
        boolean sweeps = request.batch().filter(batch -> !batch.keepSessions()).isPresent();
        try (SessionSweeper sweeper = new SessionSweeper(toolkit, sweeps ? tasks : List.of())) {
            new Scheduler(run, tasks, request.batch().map(Request.Batch::jobs).orElse(1))
                    .runAll((task, journal, unmetNeed) -> {
                        TaskReport report = journal.report()
                                .orElseGet(() -> runTask(request, new Errand(shift, task, journal), unmetNeed));
                        sweeper.after(report, journal);
                        return report.succeeded();
                    });
        }
        boolean cutShort = cancellation.isRequested()
                && !run.report().as(Report.State.FINISHED).isSuccess();
        run.end(cutShort ? Report.State.CANCELLED : Report.State.FINISHED);
        return save(run);
    }

    private TaskReport runTask(Request request, Errand errand, Optional<String> unmetNeed) {
        TaskReport report = request.exec()
                .map(exec -> new SingleTurn(errand, exec).run())
                .orElseGet(() -> new TaskRunner(errand).run(unmetNeed))
                .redacted(toolkit.redactor());
        write(report.file(), ReportJson.of(errand.journal().runId(), report));
        errand.journal().end(report);
        errand.shift().listener().changed(errand.journal().number(), report);
        return report;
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
