package pct.cli.decide;

import static java.util.stream.Collectors.joining;

import java.util.List;
import pct.cli.print.Console;
import pct.cli.print.JsonOption;
import pct.cli.run.RunName;
import pct.cli.run.TaskChoice;
import pct.executor.Planner;
import pct.executor.RunService;
import pct.executor.isolated.Decisions;
import pct.executor.journal.Run;
import pct.system.log.Lines;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        description = "Print the change that a run holds undelivered; if there is none, the one that it delivered.",
        sortOptions = false)
public final class DiffCommand implements Runnable {
    private final RunService runs;
    private final Planner planner;
    private final Console console;

    @Mixin
    RunName name;

    @Mixin
    TaskChoice tasks;

    @Mixin
    JsonOption json;

    public DiffCommand(RunService runs, Planner planner, Console console) {
        this.runs = runs;
        this.planner = planner;
        this.console = console;
    }

    @Override
    public void run() {
        try (Run run = name.open(runs)) {
            Decisions decisions = tasks.decisionsOn(run, runs, planner);
            List<Decisions.SavedChange> changes = decisions.changes();
            // git apply skips the first line of each.
            String text = changes.stream()
                    .map(change -> "# %s, task %d: %s\n%s"
                            .formatted(
                                    Lines.oneLine(change.project().name()),
                                    change.task(),
                                    change.placement().state().label(),
                                    change.patch()))
                    .collect(joining());
            json.print(console, decisions.json(changes), text.replaceFirst("\n\\z", ""));
        }
    }
}
