package pct.cli.run;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import pct.cli.print.Console;
import pct.cli.print.JsonOption;
import pct.executor.Planner;
import pct.executor.RunService;
import pct.executor.isolated.Decisions;
import pct.executor.journal.Run;
import pct.executor.report.ReportJson;
import pct.system.log.Lines;
import pct.system.state.Json;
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
            ObjectNode shown = Json.document().put("runId", run.id());
            ArrayNode changes = shown.putArray("changes");
            List<String> blocks = new ArrayList<>();
            for (Decisions.SavedChange change :
                    tasks.decisionsOn(run, runs, planner).changes()) {
                String state = change.placement().state().label();
                changes.addObject()
                        .put("task", change.task())
                        .put("project", change.project().name())
                        .put("state", state)
                        .put("patch", change.patch())
                        .set("diffStat", ReportJson.of(change.placement().size()));
                // git apply skips such a line.
                blocks.add("# %s, task %d: %s\n%s"
                        .formatted(Lines.oneLine(change.project().name()), change.task(), state, change.patch()));
            }
            json.print(console, shown, String.join("", blocks).replaceFirst("\n\\z", ""));
        }
    }
}
