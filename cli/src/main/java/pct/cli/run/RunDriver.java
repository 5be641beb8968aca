package pct.cli.run;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import pct.cli.Wiring;
import pct.cli.print.JsonOption;
import pct.cli.print.ProgressView;
import pct.executor.journal.Run;
import pct.executor.report.Report;
import pct.executor.report.ReportJson;
import pct.executor.report.ReportText;
import pct.executor.schedule.RunExecutor;
import pct.openclaw.ReplyTo;
import pct.openclaw.ReportSender;
import pct.rules.error.ExitCode;
import pct.rules.error.PctException;
import pct.system.log.Log;
import pct.terminal.engine.Background;

/** Sees a run through, in this process or in another, and prints its progress and its report. */
record RunDriver(Wiring wiring, Consumer<Report> printer) {
    /** One that prints the whole report, as JSON or as text. */
    static RunDriver printing(Wiring wiring, JsonOption json) {
        return new RunDriver(
                wiring, report -> json.print(wiring.console(), ReportJson.of(report), ReportText.of(report)));
    }

    static int exitCode(Report report) {
        return (report.isSuccess() ? ExitCode.OK : ExitCode.TASK_FAILED).number();
    }

    /** Makes this process the runner. */
    Report work(Run run) {
        Optional<ReplyTo> chat = ReplyTo.of(run);
        RunExecutor executor = wiring.executor(chat);
        Optional<ReportSender> sender = chat.map(
                place -> new ReportSender(run, place, wiring.environment(), wiring.clock(), wiring.console()::warn));
        run.becomeRunner();
        Report report;
        try (ProgressView progress = ProgressView.open(wiring)) {
            wiring.signals()
                    .becomeRunner(halt -> run.interrupt(last -> {
                        progress.close();
                        printer.accept(last);
                        halt.run();
                    }));
            report = executor.work(
                    run,
                    sender.map(progress::and).orElse(progress),
                    wiring.signals().cancellation());
        } catch (RuntimeException problem) {
            run.close();
            sender.ifPresent(it -> it.tellOfBreakdown(PctException.badInputText(
                    wiring.redactor().text(PctException.from(problem).getMessage()))));
            throw problem;
        }
        // From here on, SIGTERM must not print a second report.
        wiring.signals().becomeRunner(halt -> {});
        printer.accept(report);
        // Delivery may take long, and holds up nobody who waits for the run, or for this process to heed a signal.
        sender.ifPresent(it -> it.deliver(report, () -> {
            run.close();
            wiring.signals().leaveRunner();
        }));
        return report;
    }

    /** Hands a claimed run to a runner that has no terminal. */
    void detach(Run run) {
        Path log = run.folder().resolve("runner.log");
        Optional<ProcessHandle> runner = new Background(wiring.environment(), wiring.home())
                .start(List.of(wiring.calledAs().launcher(), "resume", ResumeCommand.AS_RUNNER, run.id()), log);
        // One that has died may linger as a zombie, which has no command.
        if (!run.handOver(() -> runner.filter(
                        process -> process.isAlive() && process.info().command().isPresent())
                .isPresent())) {
            throw PctException.badInputText(
                    "The run %1$s could not go on in the background. `pct resume %1$s` tries here. %2$s"
                            .formatted(run.id(), String.join("\n", new Log(log).lastLines(3)))
                            .strip());
        }
    }

    /** Waits for another process's run. Returns false at the limit. */
    boolean follow(Run run, Duration limit) {
        try (ProgressView progress = ProgressView.open(wiring)) {
            return run.follow(limit, progress);
        }
    }

    Report show(Run run) {
        Report report = run.report();
        printer.accept(report);
        return report;
    }
}
