package pct.cli.decide;

import pct.cli.print.Console;
import pct.cli.print.JsonOption;
import pct.cli.run.RunName;
import pct.cli.run.TaskChoice;
import pct.executor.Planner;
import pct.executor.RunService;
import pct.executor.journal.Run;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        description = "Drop the work that a run holds. Until gc removes the run, accept can still deliver it.",
        sortOptions = false)
public final class RejectCommand implements Runnable {
    private final RunService runs;
    private final Planner planner;
    private final Console console;

    @Mixin
    RunName name;

    @Mixin
    TaskChoice tasks;

    @Mixin
    JsonOption json;

    public RejectCommand(RunService runs, Planner planner, Console console) {
        this.runs = runs;
        this.planner = planner;
        this.console = console;
    }

    @Override
    public void run() {
        try (Run run = name.open(runs)) {
            json.print(console, tasks.decisionsOn(run, runs, planner).reject());
        }
    }
}
