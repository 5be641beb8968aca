package pct.cli.run;

import com.fasterxml.jackson.databind.node.ArrayNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import pct.cli.Wiring;
import pct.cli.print.JsonOption;
import pct.executor.journal.Run;
import pct.executor.report.Report;
import pct.executor.report.ReportJson;
import pct.executor.report.ReportText;
import pct.openclaw.SendStatus;
import pct.rules.error.PctException;
import pct.system.state.Json;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "List the runs, newest first.", sortOptions = false)
public final class RunsCommand implements Runnable {
    private static final int SHOWN = 20;

    private final Wiring wiring;

    @Option(names = "--all", description = "List more than the latest 20. JSON always has all.")
    boolean all;

    @Mixin
    JsonOption json;

    public RunsCommand(Wiring wiring) {
        this.wiring = wiring;
    }

    @Override
    public void run() {
        List<String> ids = wiring.runs().ids();
        int count = all || json.wanted ? ids.size() : Math.min(SHOWN, ids.size());
        ArrayNode list = Json.array();
        List<String> lines = new ArrayList<>();
        for (String id : ids.subList(0, count)) {
            try (Run run = wiring.runs().open(id)) {
                Report report = run.report();
                Optional<SendStatus> delivery = SendStatus.of(run, report);
                list.add(ReportJson.brief(report)
                        .put("delivery", delivery.map(SendStatus::label).orElse(null)));
                lines.add(ReportText.brief(report));
                if (delivery.equals(Optional.of(SendStatus.UNDELIVERED))) {
                    lines.add("  Its report was not delivered to the chat. `pct show " + id + "` has it.");
                }
            } catch (PctException unreadable) {
                wiring.console().warn(unreadable.getMessage());
            }
        }
        if (count < ids.size()) {
            lines.add("… and " + (ids.size() - count) + " more, which --all shows");
        }
        json.print(wiring.console(), list, lines.isEmpty() ? "No runs." : String.join("\n", lines));
    }
}
