package pct.executor.schedule;

import java.util.List;
import java.util.Optional;
import pct.agents.availability.Breakers;
import pct.agents.availability.RateLimits;
import pct.executor.journal.Replies;
import pct.executor.journal.ReportFiles;
import pct.executor.journal.Request;
import pct.executor.journal.Run;
import pct.executor.journal.TaskJournal;
import pct.executor.report.Report;
import pct.executor.report.RunListener;
import pct.executor.report.TaskReport;
import pct.executor.step.Services;
import pct.executor.step.TaskContext;
import pct.executor.sync.Syncer;
import pct.executor.task.Preflight;
import pct.executor.task.RunContext;
import pct.executor.task.StartGate;
import pct.executor.task.TaskRunner;
import pct.router.Task;
import pct.system.waiting.Cancellation;
import pct.workspace.project.Lane;

/** Runs a plan's tasks. A failed task blocks only the tasks that need it. */
public final class RunExecutor {
    private final Services services;
    private final ReportFiles files;
    private final Breakers breakers;
    private final RateLimits rateLimits;

    public RunExecutor(Services services) {
        this(services, new Breakers(services.clock()), RateLimits.inMemory());
    }

    /** For a run that shares what is known of the agents with others. */
    public RunExecutor(Services services, Breakers breakers, RateLimits rateLimits) {
        this.breakers = breakers;
        this.rateLimits = rateLimits;
        this.services = services;
        this.files = new ReportFiles(services.redactor());
    }

    /** Runs all unfinished tasks. This process must be the run's runner. */
    public Report work(Run run, RunListener listener, Cancellation cancellation) {
        cancellation.expect(run.cancelFile());
        RunContext shared =
                new RunContext(new Preflight(services, run.request()), breakers, rateLimits, new StartGate());
        run.takeUpReplies();
        listener.began(files.save(run));
        Syncer syncer = new Syncer(run, services, listener, cancellation);
        do {
            runOpenTasks(run, shared, listener, cancellation);
        } while (syncer.awaitWork() || !run.endUnlessReplied(cancellation.isRequested()));
        return files.save(run);
    }

    private void runOpenTasks(Run run, RunContext shared, RunListener listener, Cancellation cancellation) {
        Request request = run.request();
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
                                .orElseGet(() -> runTask(shared, task, journal, unmetNeed, listener, cancellation));
                        sweeper.after(report, journal);
                        return report.succeeded();
                    });
        }
    }

    /** A reply cancels the pass that is under way, and the next one goes on from its work, in its thread. */
    private TaskReport runTask(
            RunContext shared,
            Task planned,
            TaskJournal journal,
            Optional<String> unmetNeed,
            RunListener listener,
            Cancellation cancellation) {
        Replies replies = new Replies(journal);
        while (true) {
            TaskContext context = new TaskContext(
                    services,
                    shared.preflight().language(),
                    replies.applyTo(planned),
                    journal,
                    listener,
                    cancellation.forPart(replies.nextFile()));
            TaskReport report = new TaskRunner(shared, context).run(unmetNeed).redacted(services.redactor());
            Optional<Lane> lane = journal.lane();
            files.end(journal, report);
            if (cancellation.isRequested() || !replies.takeUp(planned)) {
                listener.changed(journal.number(), report);
                return report;
            }
            lane.ifPresent(journal::noteLane);
        }
    }
}
