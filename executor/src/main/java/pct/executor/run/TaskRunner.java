package pct.executor.run;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import pct.executor.agent.Agent;
import pct.executor.agent.Usage;
import pct.executor.check.Check;
import pct.executor.check.CheckRun;
import pct.executor.git.WorkTree;
import pct.executor.history.Entry;
import pct.executor.history.History;
import pct.executor.history.StateFile;
import pct.executor.project.Project;
import pct.executor.report.Changes;
import pct.executor.report.Outcome;
import pct.executor.report.TaskReport;
import pct.executor.report.Work;
import pct.executor.store.PrivateFiles;
import pct.executor.terminal.Cancellation;
import pct.executor.terminal.Ending;
import pct.executor.terminal.Session;
import pct.executor.terminal.Worker;
import pct.router.Target;
import pct.router.Task;
import pct.rules.error.PctException;

/** Takes one task through start, auto and summary. Whatever goes wrong becomes its report. */
final class TaskRunner {
    private static final int SUMMARY_LINES = 120;

    private final Preflight preflight;
    private final Toolkit toolkit;
    private final Cancellation cancellation;
    private final Consumer<String> progress;
    private final Task task;
    private final Path folder;
    private final long started = System.nanoTime();

    TaskRunner(Preflight preflight, Cancellation cancellation, RunListener listener, Task task, Path folder) {
        this.preflight = preflight;
        this.toolkit = preflight.toolkit();
        this.cancellation = cancellation;
        this.progress = line -> listener.progress(task, line);
        this.task = task;
        this.folder = folder;
    }

    TaskReport run() {
        if (task.target() instanceof Target.Invalid invalid) {
            return report(new Verdict(Outcome.INVALID_PROJECT, invalid.reason()), Optional.empty());
        }
        Project project = Project.at(((Target.Repository) task.target()).root(), toolkit.home());
        try {
            return cancellation.isRequested()
                    ? cancelled()
                    : startAutoSummary(preflight.assign(task, project.root()), project);
        } catch (RuntimeException problem) {
            return report(obstacle(problem), Optional.empty());
        } finally {
            PrivateFiles.delete(scratch());
        }
    }

    private TaskReport startAutoSummary(Assignment assignment, Project project) {
        Session session = toolkit.sessions().ensure(project);
        try (Worker worker = session.openWorker()) {
            if (!awaitTurn(session, worker)) {
                return cancelled();
            }
            Entry entry = new History(project).add(Entry.Kind.TASK, "", Optional.empty(), worker::host);
            Bench bench = new Bench(worker, entry, folder, cancellation, progress);
            WorkTree tree = new WorkTree(toolkit.git(), project.root(), scratch());
            AutoLoop auto = new AutoLoop(assignment, toolkit, bench, new ChangeTracker(tree, task.intent()));
            AutoLoop.Round last = auto.run(this::obstacle);

            TaskReport report =
                    report(last.verdict(), Optional.of(summary(assignment, session, bench, last, auto.usage())));
            bench.close(report, assignment.language());
            new StateFile(project, toolkit.environment(), progress)
                    .publish(session.name(), toolkit.clock().instant());
            return report;
        }
    }

    private Work summary(
            Assignment assignment, Session session, Bench bench, AutoLoop.Round round, Optional<Usage> usage) {
        Attempt last = round.attempt();
        // A check that had nothing to run does not speak for the task, unless that is the failure.
        boolean checkIsMute = round.verdict().outcome() != Outcome.FAILED
                && last.check()
                        .filter(run -> run.result() == CheckRun.Result.NOTHING_RAN)
                        .isPresent();
        Optional<Ending> deciding =
                checkIsMute ? last.agent().map(AgentRun::ending).or(last::ending) : last.ending();
        return new Work(
                session.name(),
                assignment.agent().map(Agent::name),
                last.number(),
                assignment.maxAttempts(),
                bench.lastCommand(),
                deciding.map(Ending::exitCode),
                assignment.check().map(Check::command),
                last.check().map(run -> run.ending().exitCode()),
                last.changes(),
                last.agent().flatMap(run -> run.reply().answer()),
                usage,
                toolkit.failures().errorLines(last.failedOutput()),
                bench.recentOutput(SUMMARY_LINES),
                bench.transcript());
    }

    private boolean awaitTurn(Session session, Worker worker) {
        progress.accept(preflight.language().say("session %s", "会话 %s", session.name()));
        if (worker.waits()) {
            progress.accept(preflight.language().say("waiting for an earlier task in this project", "等待此项目中较早的任务结束"));
        }
        return worker.awaitTurn(cancellation);
    }

    private TaskReport cancelled() {
        return report(new Verdicts(preflight.language()).cancelled(), Optional.empty());
    }

    private Verdict obstacle(RuntimeException problem) {
        // Ctrl-C also reaches the git or tmux command that is running just then.
        return new Verdict(
                cancellation.isRequested() ? Outcome.CANCELLED : Outcome.BLOCKED,
                PctException.from(problem).getMessage());
    }

    private TaskReport report(Verdict verdict, Optional<Work> work) {
        List<String> warnings =
                Warnings.of(verdict, task.intent(), work.map(Work::changes).orElse(Changes.NONE), preflight.language());
        Duration duration = Duration.ofNanos(System.nanoTime() - started);
        return new TaskReport(
                task, verdict.outcome(), verdict.reason(), warnings, work, duration, folder.resolve("report.json"));
    }

    private Path scratch() {
        return folder.resolve("snapshots");
    }
}
