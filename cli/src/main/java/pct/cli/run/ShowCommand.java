package pct.cli.run;

import pct.cli.print.Console;
import pct.cli.print.JsonOption;
import pct.executor.RunService;
import pct.executor.journal.Run;
import pct.executor.report.ReportMarkdown;
import pct.rules.error.PctException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Print a run's report as it stands.", sortOptions = false)
public final class ShowCommand implements Runnable {
    private final RunService runs;
    private final Console console;

    @Mixin
    RunName name;

    @Option(names = "--markdown", description = "Print a summary to paste into a chat or a pull request.")
    boolean markdown;

    @Option(names = "--html", description = "Print one web page with the verdicts, the tests and each file's diff.")
    boolean html;

    @Mixin
    JsonOption json;

    public ShowCommand(RunService runs, Console console) {
        this.runs = runs;
        this.console = console;
    }

    @Override
    public void run() {
        if (markdown && json.wanted) {
            throw PctException.badInput("cli.contradiction", "--markdown", "--json");
        }
        if (html && (markdown || json.wanted)) {
            throw PctException.badInput("cli.contradiction", "--html", markdown ? "--markdown" : "--json");
        }
        try (Run run = name.open(runs)) {
            if (html) {
                console.unredacted().result(runs.page(run));
            } else if (markdown) {
                console.result(ReportMarkdown.of(run.report()));
            } else {
                json.print(console, run.report());
            }
        }
    }
}
