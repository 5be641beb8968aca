package pct.executor.schedule;

import java.util.List;
import java.util.Optional;
import pct.executor.journal.ReportFiles;
import pct.executor.journal.Request;
import pct.executor.journal.Run;
import pct.executor.report.Report;
import pct.executor.report.RunListener;
import pct.executor.report.TaskReport;
import pct.executor.step.Services;
import pct.executor.step.TaskContext;
import pct.executor.task.Preflight;
import pct.executor.task.RunContext;
import pct.executor.task.TaskRunner;
import pct.router.Task;
import pct.system.waiting.Cancellation;

/** Runs a plan's tasks. A failed task blocks only the tasks that need it. */
public final class RunExecutor {
    private final Services services;
    private final ReportFiles files;

    public RunExecutor(Services services) {
        this.services = services;
        this.files = new ReportFiles(services.redactor());
    }

    /** Runs all unfinished tasks. This process must be the run's runner. */
    public Report work(Run run, RunListener listener, Cancellation cancellation) {
        cancellation.expect(run.cancelFile());
        Request request = run.request();
        RunContext shared = new RunContext(new Preflight(services, request));
        listener.began(files.save(run));
        List<Task> tasks = request.plan().tasks();
        boolean closesSessions =
                request.batch().filter(batch -> !batch.keepSessions()).isPresent();
        try (SessionSweeper sweeper = new SessionSweeper(services, closesSessions ? tasks : List.of())) {
            new Scheduler(
                            run,
                            tasks,
                            request.batch().map(Request.Batch::jobs).orElse(1),
                            new Lanes(run, request, services))
                    .runAll((task, journal, unmetNeed) -> {
                        TaskReport report = journal.report()
                                .orElseGet(() -> runTask(
                                        shared,
                                        new TaskContext(
                                                services,
                                                request.plan().language(),
                                                task,
                                                journal,
                                                listener,
                                                cancellation),
                                        unmetNeed,
                                        listener));
                        sweeper.after(report, journal);
                        return report.succeeded();
                    });
        }
        boolean cancelled = cancellation.isRequested()
                && !run.report().as(Report.State.FINISHED).isSuccess();
        run.end(cancelled ? Report.State.CANCELLED : Report.State.FINISHED);
        return files.save(run);
    }

    private TaskReport runTask(
            RunContext shared, TaskContext context, Optional<String> unmetNeed, RunListener listener) {
        TaskReport report = new TaskRunner(shared, context).run(unmetNeed).redacted(services.redactor());
        files.end(context.journal(), report);
        listener.changed(context.journal().number(), report);
        return report;
    }
}
