package pct.cli.run;

import java.time.Duration;
import java.time.Instant;
import pct.cli.Wiring;
import pct.cli.print.JsonOption;
import pct.executor.retention.Collector;
import pct.rules.error.PctException;
import pct.system.state.Json;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description = "Remove old runs, with their snapshots, and old terminal history. Unfinished runs stay.",
        sortOptions = false)
public final class GcCommand implements Runnable {
    private final Wiring wiring;

    @Option(names = "--days", paramLabel = "N", description = "Keep this many days (default 30).")
    int days = 30;

    @Option(names = "--dry-run", description = "Count, and remove nothing.")
    boolean dryRun;

    @Mixin
    JsonOption json;

    public GcCommand(Wiring wiring) {
        this.wiring = wiring;
    }

    @Override
    public void run() {
        if (days < 0) {
            throw PctException.badInputText("--days cannot be negative. Write 0 to remove all that has ended.");
        }
        Collector collector = new Collector(wiring.home(), wiring.clock(), wiring.console()::warn);
        Instant before = wiring.clock().instant().minus(Duration.ofDays(days));
        Collector.Removed removed = dryRun ? collector.survey(before) : collector.collect(before);
        json.print(
                wiring.console(),
                Json.document()
                        .put("dryRun", dryRun)
                        .put("commands", removed.commands())
                        .set("runs", Json.strings(removed.runs())),
                "%s runs: %d; terminal commands: %d"
                        .formatted(
                                dryRun ? "Would remove" : "Removed",
                                removed.runs().size(),
                                removed.commands()));
    }
}
