package pct.cli.decide;

import java.util.List;
import java.util.concurrent.Callable;
import pct.cli.print.JsonOption;
import pct.cli.run.RunDriver;
import pct.cli.run.RunName;
import pct.cli.run.TaskChoice;
import pct.executor.Planner;
import pct.executor.RunService;
import pct.executor.journal.Run;
import pct.executor.report.Report;
import pct.rules.error.ExitCode;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description = "Deliver the work that a run holds, as its instruction asked. No agent runs.",
        sortOptions = false)
public final class AcceptCommand implements Callable<Integer> {
    private final RunService runs;
    private final Planner planner;
    private final RunDriver driver;

    @Mixin
    RunName name;

    @Mixin
    TaskChoice tasks;

    @Option(names = "--no-commit", description = "Put the change into the checkout, with no commit or push.")
    boolean noCommit;

    @Mixin
    JsonOption json;

    public AcceptCommand(RunService runs, Planner planner, RunDriver driver) {
        this.runs = runs;
        this.planner = planner;
        this.driver = driver;
    }

    @Override
    public Integer call() {
        try (Run run = name.open(runs)) {
            List<Integer> accepted = tasks.decisionsOn(run, runs, planner).accept(noCommit);
            Report report = driver.printing(json).work(run);
            return (accepted.stream()
                                    .allMatch(number ->
                                            report.tasks().get(number - 1).succeeded())
                            ? ExitCode.OK
                            : ExitCode.TASK_FAILED)
                    .number();
        }
    }
}
