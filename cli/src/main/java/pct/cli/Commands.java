package pct.cli;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pct.cli.call.PlainCall;
import pct.cli.print.Console;
import pct.cli.print.ErrorPrinter;
import pct.cli.run.AutoCommand;
import pct.cli.run.BatchCommand;
import pct.cli.run.CancelCommand;
import pct.cli.run.CodexExecCommand;
import pct.cli.run.GcCommand;
import pct.cli.run.ResumeCommand;
import pct.cli.run.RouteCommand;
import pct.cli.run.RunCommand;
import pct.cli.run.RunsCommand;
import pct.cli.run.ShowCommand;
import pct.cli.run.UndoCommand;
import pct.cli.run.WaitCommand;
import pct.cli.setup.CompletionCommand;
import pct.cli.setup.DoctorCommand;
import pct.cli.setup.McpCommand;
import pct.cli.setup.OpenClawCommand;
import pct.cli.setup.RulesCommand;
import pct.cli.setup.ServeCommand;
import pct.cli.shell.AttachCommand;
import pct.cli.shell.KillCommand;
import pct.cli.shell.ListCommand;
import pct.cli.shell.ReadCommand;
import pct.cli.shell.SendCommand;
import pct.cli.shell.SessionNameCommand;
import pct.cli.shell.StartCommand;
import pct.cli.shell.StatusCommand;
import pct.cli.shell.SummaryCommand;
import pct.cli.shell.SwitchCommand;
import pct.cli.term.TermCommand;
import pct.rules.error.ExitCode;
import pct.rules.error.PctException;
import pct.rules.text.Spelling;
import pct.system.log.Lines;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;

/** The root command: it picks the subcommand. */
@Command(
        name = "pct",
        description = "One message becomes checked work in several repositories.",
        versionProvider = Commands.Version.class,
        synopsisSubcommandLabel = "COMMAND",
        footer = {"", "Example:", "  pct run 'api: fix the failing tests; web: add a search box'"})
public final class Commands {
    private static final List<String> NAMES =
            List.of(("run route auto batch runs show wait cancel resume undo gc start send read "
                            + "summary status codex-exec list attach switch kill session-name term rules openclaw serve mcp doctor completion")
                    .split(" "));
    /** Those that make a plan. */
    public static final Set<String> PLANNING = Set.of("run", "route", "auto", "batch");

    /** Those that programs call again and again. */
    static final Set<String> POLLED = Set.of("status", "summary", "read", "route", "show", "runs", "wait", "send");

    private static final Pattern OPTION = Pattern.compile("--?([a-zA-Z][\\w-]*(=.*)?)?|-\\d+", Pattern.DOTALL);

    /** No real argument holds this character. */
    private static final String SHIELD = "\0";

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    @Option(
            names = {"-V", "--version"},
            versionHelp = true,
            description = "Show the version.")
    boolean version;

    /** A switch loads only the class that is asked for. */
    static Object named(String name, Wiring wiring) {
        return switch (name) {
            case "run" -> new RunCommand(wiring);
            case "route" -> new RouteCommand(wiring);
            case "auto" -> new AutoCommand(wiring);
            case "batch" -> new BatchCommand(wiring);
            case "runs" -> new RunsCommand(wiring);
            case "show" -> new ShowCommand(wiring);
            case "wait" -> new WaitCommand(wiring);
            case "cancel" -> new CancelCommand(wiring);
            case "resume" -> new ResumeCommand(wiring);
            case "undo" -> new UndoCommand(wiring);
            case "gc" -> new GcCommand(wiring);
            case "start" -> new StartCommand(wiring);
            case "send" -> new SendCommand(wiring);
            case "read" -> new ReadCommand(wiring);
            case "summary" -> new SummaryCommand(wiring);
            case "status" -> new StatusCommand(wiring);
            case "codex-exec" -> new CodexExecCommand(wiring);
            case "list" -> new ListCommand(wiring);
            case "attach" -> new AttachCommand(wiring);
            case "switch" -> new SwitchCommand(wiring);
            case "kill" -> new KillCommand(wiring);
            case "session-name" -> new SessionNameCommand(wiring);
            case "term" -> TermCommand.of(wiring);
            case "rules" -> RulesCommand.of(wiring);
            case "openclaw" -> OpenClawCommand.of(wiring);
            case "serve" -> new ServeCommand(wiring);
            case "mcp" -> new McpCommand(wiring);
            case "doctor" -> new DoctorCommand(wiring);
            case "completion" -> new CompletionCommand(wiring);
            default -> throw new IllegalArgumentException(name);
        };
    }

    public static int execute(Wiring wiring, List<String> args) {
        String name = args.isEmpty() ? "" : args.get(0);
        if (name.equals("term")) {
            return TermCommand.execute(wiring, args.subList(1, args.size()));
        }
        ErrorPrinter errors = new ErrorPrinter(wiring.console(), args);
        OptionalInt plain = POLLED.contains(name)
                ? PlainCall.run(named(name, wiring), args.subList(1, args.size()), errors::print)
                : OptionalInt.empty();
        return plain.orElseGet(() -> parseAndRun(wiring, name, args, errors));
    }

    private static int parseAndRun(Wiring wiring, String name, List<String> args, ErrorPrinter errors) {
        CommandLine line = new CommandLine(new Commands());
        addNamed(line, NAMES, name, each -> named(each, wiring));
        line.setExecutionStrategy(parsed -> parsed.subcommands().stream()
                .filter(command -> !command.commandSpec().parser().unmatchedOptionsArePositionalParams())
                .flatMap(command -> optionInsideText(command).stream())
                .findFirst()
                .map(option -> errors.print(PctException.badInputText(
                        "`" + option + "` stands inside the text, and would be lost from it. Put the text in quotes.")))
                .orElseGet(() -> new CommandLine.RunLast().execute(parsed)));
        if (args.isEmpty()) {
            line.usage(wiring.console().err());
            return ExitCode.BAD_INPUT.number();
        }
        return run(line, wiring.console(), args, errors::print);
    }

    /** Every command. */
    public static CommandLine tree(Wiring wiring) {
        CommandLine line = new CommandLine(new Commands());
        addNamed(line, NAMES, "", each -> named(each, wiring));
        return line;
    }

    /** Building a command's model is slow, so all are built only if none was asked for. */
    public static void addNamed(CommandLine line, List<String> names, String name, Function<String, Object> command) {
        for (String each : names.contains(name) ? List.of(name) : names) {
            Object built = command.apply(each);
            line.addSubcommand(each, built instanceof CommandLine group ? group : new CommandLine(built));
        }
    }

    /** {@code failing} prints a failure and gives its exit code. */
    public static int run(CommandLine line, Console console, List<String> args, ToIntFunction<Exception> failing) {
        // A message is text, even when it begins with @ or a dash.
        line.setExpandAtFiles(false).registerConverter(String.class, word -> word.replace(SHIELD, ""));
        line.setOut(console.out()).setErr(console.err());
        line.setParameterExceptionHandler((problem, ignored) -> failing.applyAsInt(usageProblem(problem)));
        line.setExecutionExceptionHandler((problem, ignored, parsed) -> failing.applyAsInt(problem));
        return line.execute(args.stream().map(Commands::shield).toArray(String[]::new));
    }

    /** picocli takes whatever starts with a dash for an option. What cannot be one is hidden from it. */
    private static String shield(String arg) {
        return arg.startsWith("-") && !OPTION.matcher(arg).matches() ? SHIELD + arg : arg;
    }

    /** In {@code pct run fix the --json flag}, the option is a word of the message. */
    private static Optional<String> optionInsideText(CommandLine.ParseResult command) {
        List<CommandLine.Model.ArgSpec> matched = command.matchedArgs();
        return IntStream.range(1, matched.size() - 1)
                .filter(i -> matched.get(i).isOption()
                        && matched.get(i - 1).isPositional()
                        && matched.subList(i, matched.size()).contains(matched.get(i - 1)))
                .mapToObj(i -> ((CommandLine.Model.OptionSpec) matched.get(i)).longestName())
                .findFirst();
    }

    private static PctException usageProblem(ParameterException problem) {
        String command = problem.getCommandLine().getCommandSpec().qualifiedName();
        String cause = problem instanceof CommandLine.UnmatchedArgumentException unmatched
                ? "`%s` is not an option or command of %s"
                        .formatted(Lines.shorten(unmatched.getUnmatched().get(0).replace(SHIELD, ""), 60), command)
                : String.valueOf(problem.getMessage()).replace(SHIELD, "");
        boolean takesText = !problem.getCommandLine()
                .getCommandSpec()
                .positionalParameters()
                .isEmpty();
        String advice = !(problem instanceof CommandLine.UnmatchedArgumentException unmatched)
                ? ""
                : nearest(unmatched)
                        .map(word -> ". Did you mean `" + word + "`?")
                        .orElse(takesText ? ". If it belongs to the text, put the text in quotes." : ".");
        return PctException.badInputText(cause + (advice.isEmpty() ? "." : advice) + " See `" + command + " --help`.");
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

    public static String version() {
        return String.valueOf(Commands.class.getPackage().getImplementationVersion());
    }

    public static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"pct " + version()};
        }
    }
}
