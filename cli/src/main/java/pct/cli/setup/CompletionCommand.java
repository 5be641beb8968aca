package pct.cli.setup;

import static java.util.stream.Collectors.joining;

import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import pct.cli.Commands;
import pct.cli.Wiring;
import pct.rules.error.PctException;
import pct.system.state.Resources;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(hidden = true, description = "Print the completion script of a shell.")
public final class CompletionCommand implements Runnable {
    private final Wiring wiring;

    @Parameters(paramLabel = "SHELL", description = "bash or zsh.")
    String shell = "";

    public CompletionCommand(Wiring wiring) {
        this.wiring = wiring;
    }

    @Override
    public void run() {
        if (!shell.matches("bash|zsh")) {
            throw PctException.badInputText("There is no completion for `" + shell + "`. Write bash or zsh.");
        }
        String table = rows("pct", Commands.tree(wiring)).collect(joining("\n"));
        wiring.console()
                .result(Resources.text(CompletionCommand.class, "completion." + shell)
                        .replace("@TABLE@", table));
    }

    /** For each command, its path and then the words that may follow it. */
    private static Stream<String> rows(String path, CommandLine command) {
        Map<String, CommandLine> children = new TreeMap<>(command.getSubcommands());
        children.values()
                .removeIf(child -> child.getCommandSpec().usageMessage().hidden());
        Stream<String> options = command.getCommandSpec().options().stream()
                .filter(option -> !option.hidden())
                .map(CommandLine.Model.OptionSpec::longestName);
        return Stream.concat(
                Stream.of(path + ":"
                        + Stream.concat(children.keySet().stream(), options).collect(joining(" "))),
                children.entrySet().stream().flatMap(child -> rows(path + " " + child.getKey(), child.getValue())));
    }
}
