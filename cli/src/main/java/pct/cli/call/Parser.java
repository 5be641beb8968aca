package pct.cli.call;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pct.cli.print.Console;
import pct.rules.error.PctException;
import pct.rules.text.Spelling;
import pct.system.log.Lines;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;

/** Runs a command line through picocli, with pct's rules for text and its own usage errors. */
public final class Parser {
    private static final Pattern OPTION = Pattern.compile("--?([a-zA-Z][\\w-]*(=.*)?)?|-\\d+", Pattern.DOTALL);

    /** No real argument holds this character. */
    private static final String ESCAPE = "\0";

    private Parser() {}

    /** Building a command's model is slow, so all are built only if none was asked for. */
    public static void addNamed(CommandLine line, List<String> names, String name, Function<String, Object> command) {
        for (String each : names.contains(name) ? List.of(name) : names) {
            Object built = command.apply(each);
            line.addSubcommand(each, built instanceof CommandLine group ? group : new CommandLine(built));
        }
    }

    /** {@code onFailure} prints a failure and gives its exit code. */
    public static int run(CommandLine line, Console console, List<String> args, ToIntFunction<Exception> onFailure) {
        // A message is text, even when it begins with @ or a dash.
        line.setExpandAtFiles(false).registerConverter(String.class, word -> word.replace(ESCAPE, ""));
        line.setOut(console.out()).setErr(console.err());
        line.setParameterExceptionHandler(
                (problem, ignored) -> onFailure.applyAsInt(usageProblem(problem).causedBy(problem)));
        line.setExecutionExceptionHandler((problem, ignored, parsed) -> onFailure.applyAsInt(problem));
        return line.execute(args.stream().map(Parser::escape).toArray(String[]::new));
    }

    /**
     * picocli treats every argument that starts with a dash as an option, so one that cannot be an option is escaped.
     */
    private static String escape(String arg) {
        return arg.startsWith("-") && !OPTION.matcher(arg).matches() ? ESCAPE + arg : arg;
    }

    private static PctException usageProblem(ParameterException problem) {
        String command = problem.getCommandLine().getCommandSpec().qualifiedName();
        if (!(problem instanceof CommandLine.UnmatchedArgumentException unmatched)) {
            return PctException.badInput(
                    "cli.badUsage", String.valueOf(problem.getMessage()).replace(ESCAPE, ""), command);
        }
        String word = Lines.shorten(unmatched.getUnmatched().get(0).replace(ESCAPE, ""), 60);
        boolean takesText = !problem.getCommandLine()
                .getCommandSpec()
                .positionalParameters()
                .isEmpty();
        return nearest(unmatched)
                .map(near -> PctException.badInput("cli.misspeltArgument", word, command, near))
                .orElseGet(() -> PctException.badInput(
                        takesText ? "cli.unknownArgumentOrText" : "cli.unknownArgument", word, command));
    }

    private static Optional<String> nearest(CommandLine.UnmatchedArgumentException problem) {
        CommandLine.Model.CommandSpec command = problem.getCommandLine().getCommandSpec();
        String word = problem.getUnmatched().get(0);
        List<String> known = Stream.concat(
                        command.subcommands().keySet().stream(), command.optionsMap().keySet().stream())
                .toList();
        return word.contains(" ") && command.parent() == null
                ? Optional.of("pct run MESSAGE")
                : Spelling.near(word, known).stream().findFirst();
    }
}
