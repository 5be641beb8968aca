package pct.cli.run;

import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import pct.cli.call.CalledAs;
import pct.cli.print.Console;
import pct.cli.print.FinalOutput;
import pct.cli.print.JsonOption;
import pct.cli.print.ProgressView;
import pct.executor.Replier;
import pct.executor.RunService;
import pct.executor.journal.Run;
import pct.executor.journal.SyncOrder;
import pct.executor.report.Report;
import pct.executor.report.RunListener;
import pct.executor.report.TaskReport;
import pct.executor.report.TaskState;
import pct.openclaw.ReplyTo;
import pct.openclaw.ReportSender;
import pct.router.followup.FollowUp;
import pct.rules.config.Quantities;
import pct.rules.error.ExitCode;
import pct.rules.error.PctException;
import pct.system.log.Lines;
import pct.system.settings.UserSettings;
import pct.system.state.Ids;
import pct.system.waiting.FolderWatch;
import pct.system.waiting.Signals;

/** Executes a run in this process, or follows one in another process, and prints its progress and its report. */
public record RunDriver(
        RunService runs,
        UserSettings user,
        Console console,
        Signals signals,
        CalledAs calledAs,
        Consumer<Report> printer) {

    /** A driver that prints no report. */
    public RunDriver(RunService runs, UserSettings user, Console console, Signals signals, CalledAs calledAs) {
        this(runs, user, console, signals, calledAs, report -> {});
    }

    static int exitCode(Report report) {
        return (report.isSuccess() ? ExitCode.OK : ExitCode.TASK_FAILED).number();
    }

    /** A driver that prints the whole report, as JSON or as text. */
    public RunDriver printing(JsonOption json) {
        return printingWith(report -> json.print(console, report));
    }

    RunDriver printingWith(Consumer<Report> other) {
        return new RunDriver(runs, user, console, signals, calledAs, other);
    }

    /** Makes this process the runner. */
    public Report work(Run run) {
        Optional<ReplyTo> chat = ReplyTo.of(run);
        Optional<ReportSender> sender =
                chat.map(to -> new ReportSender(run, to, user, Clock.systemUTC(), console::warn));
        run.becomeRunner();
        FinalOutput output = new FinalOutput();
        Report report;
        try (ProgressView progress = openProgress()) {
            signals.atExit(progress::close);
            signals.becomeRunner(halt -> output.once(() -> run.interrupt(last -> {
                progress.close();
                printer.accept(last);
                halt.run();
            })));
            report = runs.work(
                    run,
                    ReplyTo.withoutSecrets(user.environment(), chat),
                    sender.map(progress::and).orElse(progress).and(tellingOfFollowing()),
                    signals.cancellation());
        } catch (RuntimeException problem) {
            output.skip();
            run.close();
            sender.ifPresent(it -> it.tellOfBreakdown(PctException.from(problem)));
            throw problem;
        }
        output.once(() -> printer.accept(report));
        // Sending may be slow. The run is released first, so that nobody waits for it and a signal ends this process at
        // once.
        sender.ifPresent(it -> it.deliver(report, () -> {
            run.close();
            signals.leaveRunner();
        }));
        return report;
    }

    /** Gives a reply to a task, and returns the exit code for that task's result. */
    public int reply(
            Run run,
            int number,
            FollowUp reply,
            Optional<String> messageId,
            boolean detach,
            Optional<Duration> follow) {
        Replier.Result result = runs.repliesTo(run).give(number, reply, messageId, folder -> {});
        boolean claimed = result == Replier.Result.CLAIMED;
        if (claimed && follow.isPresent()) {
            SyncOrder.give(run, List.of(number), follow);
        }
        if (!claimed) {
            console.inform(
                    result == Replier.Result.REPEATED
                            ? console.say("run.repeatedMessage", run.id())
                            : console.say("reply.passedOn"));
        }
        if (detach) {
            if (claimed) {
                runs.detach(run);
            }
            show(run);
            return ExitCode.OK.number();
        }
        Report report = claimed ? work(run) : follow(run, FolderWatch.NO_LIMIT);
        return (report.tasks().get(number - 1) instanceof TaskReport task
                                && task.markedAs().isSuccess()
                        ? ExitCode.OK
                        : ExitCode.TASK_FAILED)
                .number();
    }

    /** Waits for another process's run, and prints its report as it then stands. A signal ends only the waiting. */
    Report follow(Run run, Duration limit) {
        FinalOutput output = new FinalOutput();
        try (ProgressView progress = openProgress()) {
            signals.atExit(() -> output.once(() -> {
                progress.close();
                if (show(run).state() == Report.State.RUNNING) {
                    console.inform(console.say("run.stoppedWaiting", Ids.handleOf(run.id())));
                }
            }));
            run.follow(limit, progress);
            Report report = run.report();
            output.once(() -> {
                progress.close();
                printer.accept(report);
            });
            return report;
        } finally {
            output.skip();
        }
    }

    Report show(Run run) {
        Report report = run.report();
        printer.accept(report);
        return report;
    }

    private RunListener tellingOfFollowing() {
        return new RunListener() {
            @Override
            public void changed(int number, TaskState state) {}

            @Override
            public void following(Report report, Duration limit) {
                report.pullRequests().forEach(link -> console.note(Lines.oneLine(link.url())));
                console.inform(report.plan()
                        .language()
                        .say("pr.following", Quantities.format(limit), "pct cancel " + report.handle()));
            }
        };
    }

    private ProgressView openProgress() {
        return ProgressView.open(console, user.environment(), calledAs.errorsAreSeen());
    }
}
