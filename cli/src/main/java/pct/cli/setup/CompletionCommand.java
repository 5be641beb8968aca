package pct.cli.setup;

import static java.util.stream.Collectors.joining;

import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import pct.cli.print.Console;
import pct.rules.error.PctException;
import pct.system.state.Resources;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(hidden = true, description = "Print the completion script of a shell.")
public final class CompletionCommand implements Runnable {
    private final Supplier<CommandLine> tree;
    private final Console console;

    @Parameters(paramLabel = "SHELL", description = "bash or zsh.")
    String shell = "";

    public CompletionCommand(Supplier<CommandLine> tree, Console console) {
        this.tree = tree;
        this.console = console;
    }

    @Override
    public void run() {
        if (!shell.matches("bash|zsh")) {
            throw PctException.badInput("cli.unknownShell", shell);
        }
        String table = rows("pct", tree.get()).collect(joining("\n"));
        console.result(
                Resources.text(CompletionCommand.class, "completion." + shell).replace("@TABLE@", table));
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
