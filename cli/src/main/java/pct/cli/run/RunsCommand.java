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

        if (json.wanted) {
            console.result(asJson());
        } else {
            console.result(asText());
        }
    }

    private ArrayNode asJson() {
        ArrayNode list = Json.array();
        runs.forEachRun(
                Integer.MAX_VALUE,
                run -> {
                    Report report = run.report();
                    list.add(ReportJson.brief(report, SendStatus.of(run, report).map(SendStatus::label)));
                },
                console::warn);
        return list;
    }

    private String asText() {
        List<String> lines = new ArrayList<>();
        int more = runs.forEachRun(
                all ? Integer.MAX_VALUE : SHOWN,
                run -> {
                    Report report = run.report();
                    Optional<SendStatus> sendStatus = SendStatus.of(run, report);
                    lines.add(ReportText.brief(report));
                    if (sendStatus.equals(Optional.of(SendStatus.UNDELIVERED))) {
                        lines.add("  " + console.say("run.undelivered", run.id()));
                    }
                },
                console::warn);
        if (more > 0) {
            lines.add(console.say("run.moreRuns", more));
        }
        return lines.isEmpty() ? console.say("run.noRuns") : String.join("\n", lines);
    }
}
