package pct.cli;

import java.time.Duration;
import java.time.Instant;
import pct.executor.retention.Collector;
import pct.executor.store.Json;
import pct.rules.error.PctException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description = "Remove old runs, with their snapshots, and old terminal history. Unfinished runs stay.",
        sortOptions = false)
final class GcCommand implements Runnable {
    private final Wiring wiring;

    @Option(names = "--days", paramLabel = "N", description = "Keep this many days (default 30).")
    int days = 30;

    @Option(names = "--dry-run", description = "Count, and remove nothing.")
    boolean dryRun;

    @Mixin
    JsonOption json;

    GcCommand(Wiring wiring) {
        this.wiring = wiring;
    }

    @Override
    public void run() {
        if (days < 0) {
            throw PctException.badInput("--days cannot be negative. Write 0 to remove all that has ended.");
        }
        Collector collector = new Collector(wiring.home(), wiring.clock(), wiring.console()::warn);
        Instant before = wiring.clock().instant().minus(Duration.ofDays(days));
        Collector.Haul haul = dryRun ? collector.survey(before) : collector.collect(before);
        json.print(
                wiring.console(),
                Json.document()
                        .put("dryRun", dryRun)
                        .put("commands", haul.commands())
                        .set("runs", Json.strings(haul.runs())),
                "%s runs: %d; terminal commands: %d"
                        .formatted(
                                dryRun ? "Would remove" : "Removed", haul.runs().size(), haul.commands()));
    }
}
