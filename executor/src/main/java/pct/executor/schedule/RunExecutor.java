package pct.executor.schedule;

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
import pct.executor.step.Services;
import pct.executor.step.TaskContext;
import pct.executor.task.Breakers;
import pct.executor.task.Preflight;
import pct.executor.task.RateLimits;
import pct.executor.task.RunContext;
import pct.executor.task.SingleTurn;
import pct.executor.task.TaskRunner;
import pct.router.Task;
import pct.system.state.Json;
import pct.system.state.PrivateFiles;
import pct.system.waiting.Cancellation;

/** Runs a plan's tasks. One that fails holds up only those that need it. */
public final class RunExecutor {
    private final Services services;

    public RunExecutor(Services services) {
        this.services = services;
    }

    /**
     * Makes the run for a request, or finds the one that its message id already has.
     *
     * @throws PctException if the set-up lets no task run
     */
    public Runs.Admission admit(Request request, Optional<String> messageId, Consumer<Path> addFiles) {
        return new Runs(services.home(), services.clock())
                .admit(
                        request,
                        messageId,
                        services.redactor(),
                        () -> new Preflight(services, request).requireSomeReady(),
                        addFiles);
    }

    /** Fails if this caller could not go on with a run, such as for want of its agent. */
    public void requireResumable(Run run) {
        new Preflight(services, run.request()).requireAgentsOfBegunTasks(run);
    }

    /** Takes every task that has not ended to its end, as the runner of a run that this process attends. */
    public Report work(Run run, RunListener listener, Cancellation cancellation) {
        cancellation.expect(run.cancelFile());
        Request request = run.request();
        RunContext runContext = new RunContext(
                new Preflight(services, request), new Breakers(), new RateLimits(), listener, cancellation);
        listener.began(save(run));
        List<Task> tasks = request.plan().tasks();
        boolean sweeps = request.batch().filter(batch -> !batch.keepSessions()).isPresent();
        try (SessionSweeper sweeper = new SessionSweeper(services, sweeps ? tasks : List.of())) {
            new Scheduler(run, tasks, request.batch().map(Request.Batch::jobs).orElse(1))
                    .runAll((task, journal, unmetNeed) -> {
                        TaskReport report = journal.report()
                                .orElseGet(
                                        () -> runTask(request, new TaskContext(runContext, task, journal), unmetNeed));
                        sweeper.after(report, journal);
                        return report.succeeded();
                    });
        }
        boolean cutShort = cancellation.isRequested()
                && !run.report().as(Report.State.FINISHED).isSuccess();
        run.end(cutShort ? Report.State.CANCELLED : Report.State.FINISHED);
        return save(run);
    }

    private TaskReport runTask(Request request, TaskContext context, Optional<String> unmetNeed) {
        TaskReport report = request.exec()
                .map(exec -> new SingleTurn(context, exec).run())
                .orElseGet(() -> new TaskRunner(context).run(unmetNeed))
                .redacted(services.redactor());
        write(report.file(), ReportJson.of(context.journal().runId(), report));
        context.journal().end(report);
        context.runContext().listener().changed(context.journal().number(), report);
        return report;
    }

    private Report save(Run run) {
        Report report = run.report();
        write(run.folder().resolve("report.json"), ReportJson.of(report));
        return report;
    }

    private void write(Path file, JsonNode json) {
        PrivateFiles.folder(requireNonNull(file.getParent()));
        Json.write(file, services.redactor().json(json));
    }
}
