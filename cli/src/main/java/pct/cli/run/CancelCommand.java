package pct.cli.run;

import pct.cli.print.Console;
import pct.cli.print.JsonOption;
import pct.executor.RunService;
import pct.executor.journal.Run;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        description = "Stop a run's agent and leave its remaining tasks undone. The work so far is kept.",
        sortOptions = false)
public final class CancelCommand implements Runnable {

    private final RunService runs;
    private final Console console;

    @Mixin
    RunName name;

    @Mixin
    JsonOption json;

    public CancelCommand(RunService runs, Console console) {
        this.runs = runs;
        this.console = console;
    }

    @Override
    public void run() {
        try (Run run = name.open(runs)) {
            if (!runs.cancelAndWait(run)) {
                console.inform(console.say("run.alreadyEnded"));
            }
            json.print(console, run.report());
        }
    }
}
