package pct.cli.setup;

import pct.cli.Wiring;
import picocli.CommandLine;
import picocli.CommandLine.Command;

@Command(
        description = "Show the rules in force, or score them on labelled messages.",
        synopsisSubcommandLabel = "COMMAND")
public final class RulesCommand {
    private RulesCommand() {}

    public static CommandLine of(Wiring wiring) {
        return new CommandLine(new RulesCommand())
                .addSubcommand("show", new RulesShowCommand(wiring))
                .addSubcommand("test", new RulesTestCommand(wiring));
    }
}
