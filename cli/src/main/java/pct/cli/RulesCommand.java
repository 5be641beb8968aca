package pct.cli;

import picocli.CommandLine;
import picocli.CommandLine.Command;

@Command(
        description = "Show the rules in force, or score them on labelled messages.",
        synopsisSubcommandLabel = "COMMAND")
final class RulesCommand {
    private RulesCommand() {}

    static CommandLine of(Wiring wiring) {
        return new CommandLine(new RulesCommand())
                .addSubcommand("show", new RulesShowCommand(wiring))
                .addSubcommand("test", new RulesTestCommand(wiring));
    }
}
