package pct.cli.run;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.concurrent.Callable;
import pct.cli.call.MessageText;
import pct.cli.print.Console;
import pct.executor.Planner;
import pct.executor.report.Report;
import pct.executor.report.ReportJson;
import pct.executor.report.ReportText;
import pct.executor.report.TaskReport;
import pct.executor.report.TaskState;
import pct.executor.report.Work;
import pct.router.Plan;
import pct.rules.config.Settings;
import pct.rules.error.ExitCode;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description = "The retry loop on one project: the agent, then the check, until it passes.",
        sortOptions = false)
public final class AutoCommand implements Callable<Integer> {
    private final Planner planner;
    private final RunDriver driver;
    private final Console console;

    @Option(
            names = "--instruction",
            paramLabel = "TEXT",
            required = true,
            description = "Passed to the agent as it is. A dash reads it from standard input.")
    String instruction = "";

    @Mixin
    WorkOptions options;

    public AutoCommand(Planner planner, RunDriver driver, Console console) {
        this.planner = planner;
        this.driver = driver;
        this.console = console;
    }

    @Override
    public Integer call() {
        options.requireValid();
        Plan plan = planner.router().order(MessageText.of(instruction, console), options.project());
        return new PlanRunner(driver, plan, options)
                .run(
                        driver.printingWith(this::print),
                        report -> report.tasks().get(0) instanceof TaskReport task
                                ? task.exitCode()
                                : ExitCode.TASK_FAILED.number());
    }

    private void print(Report report) {
        TaskState task = report.tasks().get(0);
        ObjectNode json = ReportJson.of(report.runId(), task);
        options.json.print(
                console,
                task instanceof TaskReport
                        ? json
                        : json.put("state", report.state().label()),
                (task instanceof TaskReport ended ? markers(ended, options.settings()) + "\n" : "")
                        + ReportText.of(report));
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
