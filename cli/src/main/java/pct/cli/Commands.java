package pct.cli;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import pct.cli.call.Parser;
import pct.cli.call.PlainCall;
import pct.cli.call.Version;
import pct.cli.decide.AcceptCommand;
import pct.cli.decide.DiffCommand;
import pct.cli.decide.RejectCommand;
import pct.cli.decide.ReplyCommand;
import pct.cli.pr.PrCommand;
import pct.cli.print.Console;
import pct.cli.print.ErrorPrinter;
import pct.cli.run.AutoCommand;
import pct.cli.run.BatchCommand;
import pct.cli.run.CancelCommand;
import pct.cli.run.ChatCommand;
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
import pct.cli.setup.InitCommand;
import pct.cli.setup.McpCommand;
import pct.cli.setup.OpenClawCommand;
import pct.cli.setup.ProjectsCommand;
import pct.cli.setup.RulesCommand;
import pct.cli.setup.ServeCommand;
import pct.cli.setup.WorkerCommand;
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
import pct.system.settings.UserSettings;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The root command: it picks the subcommand. */
@Command(
        name = "pct",
        description = "One message becomes checked work in several repositories.",
        versionProvider = Version.class,
        synopsisSubcommandLabel = "COMMAND",
        footer = {"", "Example:", "  pct run 'api: fix the failing tests; web: add a search box'"})
public final class Commands {
    private static final List<String> NAMES = List.of(
            ("run route auto batch runs show wait cancel resume diff accept reject reply pr undo gc worker start send read "
                            + "summary status codex-exec list attach switch kill session-name term rules openclaw serve mcp init projects doctor completion")
                    .split(" "));

    /** The commands that scripts call repeatedly, and that must therefore start fast. */
    static final Set<String> POLLED = Set.of("status", "summary", "read", "route", "show", "runs", "wait", "send");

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
        Console console = wiring.console();
        UserSettings user = wiring.user();
        return switch (name) {
            case "run" -> new RunCommand(wiring.planner(), wiring.driver(), console);
            case "route" -> new RouteCommand(wiring.planner(), wiring.runs(), wiring.driver(), user, console);
            case "auto" -> new AutoCommand(wiring.planner(), wiring.driver(), console);
            case "batch" -> new BatchCommand(wiring.planner(), wiring.driver(), console);
            case "runs" -> new RunsCommand(wiring.runs(), console);
            case "show" -> new ShowCommand(wiring.runs(), console);
            case "wait" -> new WaitCommand(wiring.runs(), wiring.driver());
            case "cancel" -> new CancelCommand(wiring.runs(), console);
            case "resume" -> new ResumeCommand(wiring.runs(), wiring.driver(), console);
            case "diff" -> new DiffCommand(wiring.runs(), wiring.planner(), console);
            case "accept" -> new AcceptCommand(wiring.runs(), wiring.planner(), wiring.driver());
            case "reject" -> new RejectCommand(wiring.runs(), wiring.planner(), console);
            case "reply" -> new ReplyCommand(wiring.planner(), wiring.driver());
            case "pr" -> PrCommand.of(wiring.planner(), wiring.driver());
            case "undo" -> new UndoCommand(wiring.runs(), wiring.planner(), console);
            case "gc" -> new GcCommand(user.home(), user.environment(), console);
            case "worker" -> new WorkerCommand(wiring.runs(), user, console);
            case "start" -> new StartCommand(wiring.terminals(), console, user);
            case "send" -> new SendCommand(wiring.terminals(), console, wiring.waiter());
            case "read" -> new ReadCommand(wiring.terminals(), console, wiring.calledAs());
            case "summary" -> new SummaryCommand(wiring.terminals(), console, user);
            case "status" -> new StatusCommand(wiring.terminals(), console, user.environment());
            case "codex-exec" ->
                new CodexExecCommand(wiring.runs(), wiring.planner(), wiring.terminals(), console, wiring.waiter());
            case "list" -> new ListCommand(wiring.terminals(), console);
            case "attach" -> new AttachCommand(wiring.terminals(), console);
            case "switch" -> new SwitchCommand(wiring.terminals(), console);
            case "kill" -> new KillCommand(wiring.terminals(), console);
            case "session-name" -> new SessionNameCommand(wiring.terminals(), console);
            case "term" -> TermCommand.of(wiring::termCall);
            case "rules" -> RulesCommand.of(user, console);
            case "openclaw" ->
                OpenClawCommand.of(user, console, wiring.calledAs())
                        .addSubcommand("command", new ChatCommand(wiring.runs(), wiring.planner(), user, console));
            case "serve" -> new ServeCommand(user, console);
            case "mcp" -> new McpCommand(console, wiring.calledAs());
            case "init" -> new InitCommand(user, wiring.planner(), console);
            case "projects" -> new ProjectsCommand(wiring.planner(), wiring.runs(), console);
            case "doctor" -> new DoctorCommand(user, console, wiring.signals().cancellation());
            case "completion" -> new CompletionCommand(() -> tree(wiring), console);
            default -> throw new IllegalArgumentException(name);
        };
    }

    public static int execute(Wiring wiring, List<String> args) {
        String name = args.isEmpty() ? "" : args.get(0);
        if (name.equals("term")) {
            return TermCommand.execute(wiring::termCall, args.subList(1, args.size()));
        }
        ErrorPrinter errors = new ErrorPrinter(wiring.console(), args);
        OptionalInt plain = POLLED.contains(name)
                ? PlainCall.run(named(name, wiring), args.subList(1, args.size()), errors::print)
                : OptionalInt.empty();
        return plain.orElseGet(() -> parseAndRun(wiring, name, args, errors));
    }

    private static int parseAndRun(Wiring wiring, String name, List<String> args, ErrorPrinter errors) {
        CommandLine line = new CommandLine(new Commands());
        Parser.addNamed(line, NAMES, name, each -> named(each, wiring));
        line.setExecutionStrategy(parsed -> parsed.subcommands().stream()
                .filter(command -> !command.commandSpec().parser().unmatchedOptionsArePositionalParams())
                .flatMap(command -> optionInsideText(command).stream())
                .findFirst()
                .map(option -> errors.print(PctException.badInput("cli.optionInsideText", option)))
                .orElseGet(() -> new CommandLine.RunLast().execute(parsed)));
        if (args.isEmpty()) {
            line.usage(wiring.console().err());
            return ExitCode.BAD_INPUT.number();
        }
        return Parser.run(line, wiring.console(), args, errors::print);
    }

    /** Every command. */
    public static CommandLine tree(Wiring wiring) {
        CommandLine line = new CommandLine(new Commands());
        Parser.addNamed(line, NAMES, "", each -> named(each, wiring));
        return line;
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
}
