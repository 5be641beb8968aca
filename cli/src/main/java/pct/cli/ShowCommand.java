package pct.cli;

import pct.executor.journal.Run;
import pct.executor.report.ReportMarkdown;
import pct.rules.error.PctException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Print a run's report as it stands.", sortOptions = false)
final class ShowCommand implements Runnable {
    private final Wiring wiring;

    @Mixin
    RunName name;

    @Option(names = "--markdown", description = "Print a summary to paste into a chat or a pull request.")
    boolean markdown;

    @Mixin
    JsonOption json;

    ShowCommand(Wiring wiring) {
        this.wiring = wiring;
    }

    @Override
    public void run() {
        if (markdown && json.wanted) {
            throw PctException.badInput("--markdown and --json contradict each other. Give one of them.");
        }
        try (Run run = name.open(wiring)) {
            if (markdown) {
                wiring.console().result(ReportMarkdown.of(run.report()));
            } else {
                Driver.printing(wiring, json).show(run);
            }
        }
    }
}
