package pct.cli.run;

import pct.cli.Wiring;
import pct.cli.print.JsonOption;
import pct.executor.journal.Run;
import pct.executor.report.ReportMarkdown;
import pct.rules.error.PctException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Print a run's report as it stands.", sortOptions = false)
public final class ShowCommand implements Runnable {
    private final Wiring wiring;

    @Mixin
    RunName name;

    @Option(names = "--markdown", description = "Print a summary to paste into a chat or a pull request.")
    boolean markdown;

    @Mixin
    JsonOption json;

    public ShowCommand(Wiring wiring) {
        this.wiring = wiring;
    }

    @Override
    public void run() {
        if (markdown && json.wanted) {
            throw PctException.badInputText("--markdown and --json contradict each other. Give one of them.");
        }
        try (Run run = name.open(wiring)) {
            if (markdown) {
                wiring.console().result(ReportMarkdown.of(run.report()));
            } else {
                RunDriver.printing(wiring, json).show(run);
            }
        }
    }
}
