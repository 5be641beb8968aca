package pct.cli.run;

import com.fasterxml.jackson.databind.node.ArrayNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import pct.cli.print.Console;
import pct.cli.print.JsonOption;
import pct.executor.RunService;
import pct.executor.report.Report;
import pct.executor.report.ReportJson;
import pct.executor.report.ReportText;
import pct.openclaw.SendStatus;
import pct.system.state.Json;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "List the runs, newest first.", sortOptions = false)
public final class RunsCommand implements Runnable {
    private static final int SHOWN = 20;

    private final RunService runs;
    private final Console console;

    @Option(names = "--all", description = "List more than the latest 20. JSON always has all.")
    boolean all;

    @Mixin
    JsonOption json;

    public RunsCommand(RunService runs, Console console) {
        this.runs = runs;
        this.console = console;
    }

    @Override
    public void run() {

        ArrayNode list = Json.array();
        List<String> lines = new ArrayList<>();
        int more = runs.forEachRun(
                all || json.wanted ? Integer.MAX_VALUE : SHOWN,
                run -> {
                    Report report = run.report();
                    Optional<SendStatus> delivery = SendStatus.of(run, report);
                    list.add(ReportJson.brief(report, delivery.map(SendStatus::label)));
                    lines.add(ReportText.brief(report));
                    if (delivery.equals(Optional.of(SendStatus.UNDELIVERED))) {
                        lines.add("  Its report was not delivered to the chat. `pct show " + run.id() + "` has it.");
                    }
                },
                unreadable -> console.warn(unreadable.getMessage()));
        if (more > 0) {
            lines.add("… and " + more + " more, which --all shows");
        }
        json.print(console, list, lines.isEmpty() ? "No runs." : String.join("\n", lines));
    }
}
