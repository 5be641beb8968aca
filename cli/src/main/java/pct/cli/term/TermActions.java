package pct.cli.term;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import pct.cli.call.MessageText;
import pct.cli.call.OptionValues;
import pct.system.process.ShellWords;
import pct.terminal.interactive.ClrunLink;
import pct.terminal.interactive.InputOptions;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The commands of {@code term} that start a terminal or act on one. */
final class TermActions {
    private TermActions() {}

    /** Any command of {@code term}. */
    abstract static class Subcommand implements Callable<Integer> {
        @Mixin
        final TermCall call;

        Subcommand(TermCall call) {
            this.call = call;
        }
    }

    /** A command on one terminal. */
    abstract static class OnTerminal extends Subcommand {
        @Parameters(index = "0", paramLabel = "ID", description = "A terminal's id, or the start of it.")
        String id = "";

        OnTerminal(TermCall call) {
            super(call);
        }
    }

    @Command(description = "Start a command in a new terminal.")
    static final class Run extends Subcommand {
        @Parameters(paramLabel = "COMMAND", description = "One line of bash, or a program and its arguments.")
        List<String> words = new ArrayList<>();

        Run(TermCall call) {
            super(call);
        }

        @Override
        public Integer call() {
            String command = words.size() == 1 ? MessageText.of(words.get(0), call.console()) : ShellWords.join(words);
            return call.print(call.actions()
                    .run(
                            command,
                            store -> call.calledAs().isClrun() ? new ClrunLink(store).create() : Optional.empty()));
        }
    }

    @Command(description = "Send text, once the program or the shell is ready for it.", sortOptions = false)
    static final class Input extends OnTerminal {
        @Parameters(
                index = "1..*",
                arity = "1..*",
                paramLabel = "TEXT",
                description = "A dash reads it from standard input. Put -- before text that looks like an option.")
        List<String> words = new ArrayList<>();

        @Option(
                names = {"-p", "--priority"},
                paramLabel = "N",
                description = "The highest goes first (default 0).")
        @Nullable
        String priority;

        @Option(names = "--override", description = "Cancel all pending input, and type this at once.")
        boolean override;

        @Option(names = "--no-enter", description = "Do not press Enter after it.")
        boolean noEnter;

        Input(TermCall call) {
            super(call);
        }

        @Override
        public Integer call() {
            InputOptions options = new InputOptions(
                    OptionValues.number("--priority", priority, -InputOptions.MAX_PRIORITY, InputOptions.MAX_PRIORITY)
                            .orElse(0),
                    override,
                    !noEnter);
            List<String> text = words.equals(List.of("-"))
                    ? List.of(MessageText.of("-", call.console()).replaceFirst("\\r?\\n\\z", ""))
                    : words;
            return call.on(id, term -> call.actions().input(term, text, options));
        }
    }

    @Command(description = "Press keys, at once.")
    static final class Key extends OnTerminal {
        @Parameters(
                index = "1..*",
                arity = "1..*",
                paramLabel = "KEY",
                description = "Such as down, enter, ctrl-c, f1, M-x or q.")
        List<String> keys = new ArrayList<>();

        Key(TermCall call) {
            super(call);
        }

        @Override
        public Integer call() {
            return call.on(id, term -> call.actions().key(term, keys));
        }
    }

    @Command(description = "Pick options of the prompt that is showing, and confirm.")
    static final class Choose extends OnTerminal {
        @Parameters(index = "1..*", paramLabel = "LABEL", description = "An option's label, or the start of it.")
        List<String> labels = new ArrayList<>();

        Choose(TermCall call) {
            super(call);
        }

        @Override
        public Integer call() {
            return call.on(id, term -> call.actions().choose(term, labels));
        }
    }

    @Command(description = "End a terminal and all that was started in it.")
    static final class Kill extends OnTerminal {
        Kill(TermCall call) {
            super(call);
        }

        @Override
        public Integer call() {
            return call.on(id, call.actions()::kill);
        }
    }
}
