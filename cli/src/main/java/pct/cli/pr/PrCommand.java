package pct.cli.pr;

import java.util.function.Function;
import pct.cli.run.RunDriver;
import pct.executor.Planner;
import pct.executor.sync.PullRequests;
import pct.executor.sync.StatusTable;
import picocli.CommandLine;
import picocli.CommandLine.Command;

@Command(description = "See, repair, merge or close a run's pull requests.", synopsisSubcommandLabel = "COMMAND")
public final class PrCommand {
    private PrCommand() {}

    public static CommandLine of(Planner planner, RunDriver driver) {
        return new CommandLine(new PrCommand())
                .addSubcommand(
                        "status",
                        table(
                                planner,
                                driver,
                                PullRequests::status,
                                "Show the state, CI, reviews and conflicts of each."))
                .addSubcommand("sync", new SyncCommand(planner, driver))
                .addSubcommand(
                        "merge",
                        table(
                                planner,
                                driver,
                                PullRequests::merge,
                                "Merge those whose checked commit is green, with no change requested."))
                .addSubcommand(
                        "close", table(planner, driver, PullRequests::close, "Close them. Their branches stay."));
    }

    private static CommandLine table(
            Planner planner, RunDriver driver, Function<PullRequests, StatusTable> action, String description) {
        CommandLine line = new CommandLine(new TableCommand(planner, driver, action));
        line.getCommandSpec().usageMessage().description(description);
        return line;
    }
}
