package pct.cli.setup;

import pct.cli.print.Console;
import pct.system.settings.UserSettings;
import picocli.CommandLine;
import picocli.CommandLine.Command;

@Command(
        description = "Show the rules in force, or score them on labelled messages.",
        synopsisSubcommandLabel = "COMMAND")
public final class RulesCommand {
    private RulesCommand() {}

    public static CommandLine of(UserSettings user, Console console) {
        return new CommandLine(new RulesCommand())
                .addSubcommand("show", new RulesShowCommand(user, console))
                .addSubcommand("test", new RulesTestCommand(user, console));
    }
}
