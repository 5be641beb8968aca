package pct.cli.term;

import java.time.Duration;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;
import pct.cli.call.OptionValues;
import pct.rules.config.Quantities;
import pct.rules.error.PctException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The commands of {@code term} that type nothing. */
final class TermReadings {
    private static final int MAX_LINES = 10_000_000;

    private TermReadings() {}

    @Command(description = "Show the last lines.")
    static final class Tail extends TermActions.OnTerminal {
        @Option(
                names = {"-n", "--lines"},
                paramLabel = "N",
                description = "How many (default 50).")
        @Nullable
        String lines;

        @Option(names = "--new", description = "Only what has come since the last read.")
        boolean onlyNew;

        Tail(TermCall call) {
            super(call);
        }

        @Override
        public Integer call() {
            Optional<Integer> count = OptionValues.number("--lines", lines, 1, MAX_LINES);
            return call.on(id, term -> call.readings().tail(term, count, onlyNew));
        }
    }

    @Command(description = "Show the first lines.")
    static final class Head extends TermActions.OnTerminal {
        @Option(
                names = {"-n", "--lines"},
                paramLabel = "N",
                description = "How many (default 50).")
        @Nullable
        String lines;

        Head(TermCall call) {
            super(call);
        }

        @Override
        public Integer call() {
            Optional<Integer> count = OptionValues.number("--lines", lines, 1, MAX_LINES);
            return call.on(id, term -> call.readings().head(term, count));
        }
    }

    @Command(description = "Wait until the command ends.", sortOptions = false)
    static final class Wait extends TermActions.OnTerminal {
        @Option(
                names = "--for",
                paramLabel = "REGEX",
                description = "Or until this is in the output since the last input.")
        @Nullable
        String pattern;

        @Option(
                names = "--quiet",
                paramLabel = "TIME",
                description = "Or until there has been no output for this long, such as 500ms or 2s.")
        @Nullable
        String quiet;

        @Option(
                names = "--timeout",
                paramLabel = "TIME",
                description = "Give up after this long, with exit code 124 (default 60s).")
        String timeout = "60";

        Wait(TermCall call) {
            super(call);
        }

        @Override
        public Integer call() {
            Optional<Pattern> wanted = OptionValues.convert("--for", pattern, Wait::regex);
            Optional<Duration> quietTime = OptionValues.convert("--quiet", quiet, Quantities::moment);
            Duration limit = OptionValues.convert("--timeout", timeout, Quantities::moment)
                    .orElseThrow();
            return call.on(id, term -> call.readings().await(term, wanted, quietTime, limit));
        }

        private static Pattern regex(String text) {
            try {
                return Pattern.compile(text, Pattern.MULTILINE);
            } catch (PatternSyntaxException e) {
                throw PctException.badInput("cli.badRegex", e.getDescription()).causedBy(e);
            }
        }
    }

    @Command(description = "List the project's terminals.")
    static final class ListTerminals extends TermActions.Subcommand {
        ListTerminals(TermCall call) {
            super(call);
        }

        @Override
        public Integer call() {
            return call.print(call.readings().status());
        }
    }

    @Command(description = "Remove the project's terminals that have ended, with their output.")
    static final class Clean extends TermActions.Subcommand {
        Clean(TermCall call) {
            super(call);
        }

        @Override
        public Integer call() {
            return call.print(call.readings().clean());
        }
    }
}
