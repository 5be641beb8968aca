package pct.cli.run;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import pct.cli.print.Console;
import pct.cli.print.JsonOption;
import pct.executor.retention.Collector;
import pct.rules.config.Environment;
import pct.rules.error.PctException;
import pct.system.state.Json;
import pct.system.state.StateHome;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description = "Remove old runs, their saved files, idle workspaces and terminal history. Unfinished runs stay.",
        sortOptions = false)
public final class GcCommand implements Runnable {
    private final StateHome home;
    private final Environment environment;
    private final Console console;

    @Option(names = "--days", paramLabel = "N", description = "Keep this many days (default 30).")
    int days = 30;

    @Option(names = "--dry-run", description = "Count, and remove nothing.")
    boolean dryRun;

    @Mixin
    JsonOption json;

    public GcCommand(StateHome home, Environment environment, Console console) {
        this.environment = environment;
        this.home = home;
        this.console = console;
    }

    @Override
    public void run() {
        if (days < 0) {
            throw PctException.badInput("cli.negativeDays");
        }
        Collector collector = new Collector(home, environment, Clock.systemUTC(), console::warn);
        Instant before = Instant.now().minus(Duration.ofDays(days));
        Collector.Removed removed = dryRun ? collector.preview(before) : collector.collect(before);
        json.print(
                console,
                Json.document()
                        .put("dryRun", dryRun)
                        .put("commands", removed.commands())
                        .put("copies", removed.copies().copies())
                        .put("copyBytes", removed.copies().bytes())
                        .put("workspaces", removed.workspaces())
                        .set("runs", Json.strings(removed.runs())),
                console.say(
                        dryRun ? "run.wouldRemove" : "run.removed",
                        removed.runs().size(),
                        removed.commands(),
                        removed.copies().copies(),
                        removed.copies().bytes() >> 20,
                        removed.workspaces()));
    }
}
