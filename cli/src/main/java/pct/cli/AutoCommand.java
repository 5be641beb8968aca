package pct.cli;

import java.util.concurrent.Callable;
import pct.executor.report.PlanText;
import pct.executor.report.Report;
import pct.executor.report.ReportJson;
import pct.executor.report.ReportText;
import pct.executor.report.TaskReport;
import pct.executor.report.Work;
import pct.router.Plan;
import pct.rules.config.Settings;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description = "The retry loop on one project: the agent, then the check, until it passes.",
        sortOptions = false)
final class AutoCommand implements Callable<Integer> {
    private final Wiring wiring;

    @Option(
            names = "--instruction",
            paramLabel = "TEXT",
            required = true,
            description = "Passed to the agent as it is. A dash reads it from standard input.")
    String instruction = "";

    @Mixin
    WorkOptions options;

    AutoCommand(Wiring wiring) {
        this.wiring = wiring;
    }

    @Override
    public Integer call() {
        Settings flags = options.settings();
        Plan plan = wiring.router().order(MessageText.of(instruction, wiring.console()), options.project());
        PlanRunner runner = new PlanRunner(wiring, plan, options.json.wanted);
        if (!plan.runs()) {
            return runner.show(PlanText::of);
        }
        Report report = runner.run(flags);
        TaskReport task = report.tasks().get(0);
        if (options.json.wanted) {
            wiring.console().result(ReportJson.of(report.runId(), task));
        } else {
            wiring.console().result(markers(task, flags) + "\n" + ReportText.of(report));
        }
        return task.exitCode();
    }

    /** Scripts search for these lines, so they are the same in every language. */
    private static String markers(TaskReport task, Settings flags) {
        return "Auto loop: %s\nAttempts: %d/%d\nFinal exit code: %s\n"
                .formatted(
                        task.outcome().isSuccess() ? "success" : "failure",
                        task.attempts(),
                        task.work().map(Work::maxAttempts).orElse(flags.maxRetriesOrDefault()),
                        task.finalExitCode().map(String::valueOf).orElse("unknown"));
    }
}
