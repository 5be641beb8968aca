package pct.cli.term;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import pct.cli.call.Parser;
import pct.cli.call.PlainCall;
import pct.cli.call.Version;
import pct.rules.config.Environment;
import pct.rules.error.PctException;
import pct.rules.text.Spelling;
import pct.system.process.Program;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

@Command(
        description =
                "Terminals for programs that ask questions. Each call prints YAML, with hints on what to do next.",
        synopsisSubcommandLabel = "COMMAND",
        versionProvider = Version.class,
        footer = {"", "Short forms: WORDS... is `run`, ID is `tail`, and ID WORDS... is `input`."})
public final class TermCommand {
    private static final Pattern ID = Pattern.compile("\\p{XDigit}{4,8}|\\p{XDigit}{8}-[\\p{XDigit}-]*");
    private static final int SURELY_AN_ID = 8;

    public static final List<String> NAMES =
            List.of("run", "input", "key", "choose", "wait", "tail", "head", "status", "kill", "clean");

    @Option(
            names = {"-V", "--version"},
            versionHelp = true,
            description = "Show the version.")
    boolean version;

    public static Object named(String name, TermCall call) {
        return switch (name) {
            case "run" -> new TermActions.Run(call);
            case "input" -> new TermActions.Input(call);
            case "key" -> new TermActions.Key(call);
            case "choose" -> new TermActions.Choose(call);
            case "wait" -> new TermReadings.Wait(call);
            case "tail" -> new TermReadings.Tail(call);
            case "head" -> new TermReadings.Head(call);
            case "status" -> new TermReadings.ListTerminals(call);
            case "kill" -> new TermActions.Kill(call);
            case "clean" -> new TermReadings.Clean(call);
            default -> throw new IllegalArgumentException(name);
        };
    }

    /** For help and completion. */
    public static CommandLine of(Supplier<TermCall> calls) {
        CommandLine line = new CommandLine(new TermCommand());
        Parser.addNamed(line, NAMES, "", each -> named(each, calls.get()));
        return line;
    }

    /** {@code term} has its own parser, because it has short forms and prints its failures as responses. */
    public static int execute(Supplier<TermCall> calls, List<String> given) {
        try {
            List<String> args = expandShortForm(given, calls);
            ToIntFunction<Exception> onFailure = problem -> calls.get().fail(problem, args);
            OptionalInt plain = NAMES.contains(args.get(0))
                    ? PlainCall.run(named(args.get(0), calls.get()), args.subList(1, args.size()), onFailure)
                    : OptionalInt.empty();
            return plain.orElseGet(
                    () -> Parser.run(parser(args.get(0), calls), calls.get().console(), args, onFailure));
        } catch (PctException problem) {
            return calls.get().fail(problem, given);
        }
    }

    private static CommandLine parser(String name, Supplier<TermCall> calls) {
        CommandLine line = new CommandLine(new TermCommand())
                .setCommandName(calls.get().calledAs().termName());
        line.getCommandSpec()
                .addOption(CommandLine.Model.OptionSpec.builder("-h", "--help")
                        .usageHelp(true)
                        .scopeType(ScopeType.INHERIT)
                        .description("Show this help.")
                        .build());
        Parser.addNamed(line, NAMES, name, each -> named(each, calls.get()));
        return line;
    }

    private static List<String> expandShortForm(List<String> given, Supplier<TermCall> calls) {
        List<String> flags = given.stream()
                .takeWhile(arg -> arg.matches("--json|--no-redact"))
                .toList();
        List<String> words = given.subList(flags.size(), given.size());
        if (words.isEmpty()) {
            return join(List.of("run"), flags);
        }
        String first = words.get(0);
        List<String> rest = words.subList(1, words.size());
        if (NAMES.contains(first) || first.startsWith("-")) {
            return join(List.of(first), flags, rest);
        }
        if (ID.matcher(first).matches()
                && (first.length() >= SURELY_AN_ID
                        || !calls.get().terminals().startingWith(first).isEmpty())) {
            boolean onlyReads =
                    String.join(" ", rest).matches("(( |^)(--json|--no-redact|--new|(-n|--lines)[ =]\\S+))*")
                            && !rest.contains("");
            return onlyReads
                    ? join(List.of("tail"), flags, words)
                    : join(List.of("input", first), flags, optionsFirst(rest));
        }
        requireNoTypo(first, calls.get().console().environment());
        // If the first argument is a whole command line, the others are options.
        return first.contains(" ")
                ? join(List.of("run"), flags, words)
                : join(List.of("run"), flags, List.of("--"), words);
    }

    /** In the short form of {@code input}, every word is text but its own options. */
    private static List<String> optionsFirst(List<String> words) {
        List<String> options = new ArrayList<>();
        List<String> text = new ArrayList<>();
        Deque<String> rest = new ArrayDeque<>(words);
        while (!rest.isEmpty()) {
            String word = rest.remove();
            if (word.equals("--priority")
                    || (word.equals("-p") && requireNonNullElse(rest.peek(), "").matches("-?\\d+"))) {
                options.add("--priority=" + requireNonNullElse(rest.poll(), ""));
            } else {
                (word.matches("--(override|no-enter|json|no-redact|priority=.*)") ? options : text).add(word);
            }
        }
        return join(options, List.of("--"), text);
    }

    /** A mistyped command would otherwise start a shell that runs it. */
    private static void requireNoTypo(String word, Environment environment) {
        if (word.equals("scp") || word.equals("help")) {
            throw PctException.badInput("term.unknownCommand", word);
        }
        if (word.matches("(?i)[a-z]+")
                && !word.equals("read")
                && Program.find(word, environment.workingDirectory(), environment)
                        .isEmpty()) {
            Spelling.near(word, NAMES).stream()
                    .filter(near -> Math.abs(near.length() - word.length()) <= 2)
                    .findFirst()
                    .ifPresent(near -> {
                        throw PctException.badInput("term.misspeltCommand", word, near);
                    });
        }
    }

    @SafeVarargs
    private static List<String> join(List<String>... parts) {
        List<String> all = new ArrayList<>();
        for (List<String> part : parts) {
            all.addAll(part);
        }
        return all;
    }
}
