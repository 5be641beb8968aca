package pct.cli.shell;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import pct.cli.call.MessageText;
import pct.cli.print.Console;
import pct.cli.print.JsonOption;
import pct.rules.error.ExitCode;
import pct.rules.error.PctException;
import pct.system.state.Json;
import pct.terminal.engine.JobProgress;
import pct.terminal.engine.Shell;
import pct.terminal.history.Entry;
import pct.terminal.shell.Backlog;
import pct.terminal.shell.ProjectTerminal;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Run a command in the project's lasting shell. If the shell is busy, the command is queued.",
        sortOptions = false)
public final class SendCommand implements Callable<Integer> {
    private static final Duration INTERRUPT_WAIT = Duration.ofSeconds(3);

    private final ProjectTerminals terminals;
    private final Console console;
    private final CommandWaiter waiter;

    @Parameters(
            paramLabel = "COMMAND",
            description = "Bash, as you would type it. A dash reads it from standard input.")
    List<String> words = new ArrayList<>();

    @Option(
            names = "--timeout",
            paramLabel = "TIME",
            description =
                    "Wait this long, print the output, and exit with the command's code; or with 124, and leave it running.")
    String timeout = "0";

    @Option(
            names = "--phase",
            paramLabel = "NAME",
            description = "A label of your own, which status and summary repeat.")
    @Nullable
    String phase;

    @Option(
            names = "--interrupt",
            description = "Send Ctrl-C to what is running, and run the command, if any, ahead of the queue.")
    boolean interrupt;

    @Option(names = "--raw", description = "Type the text and Enter into the running program.")
    boolean raw;

    @Option(names = "--dry-run", description = "Print the command and do nothing.")
    boolean dryRun;

    @Mixin
    ProjectOption project;

    @Mixin
    JsonOption json;

    public SendCommand(ProjectTerminals terminals, Console console, CommandWaiter waiter) {
        this.terminals = terminals;
        this.console = console;
        this.waiter = waiter;
    }

    @Override
    public Integer call() {
        Optional<Duration> limit = CommandWaiter.limit("--timeout", timeout);
        if (raw && interrupt) {
            throw PctException.badInput("cli.contradiction", "--raw", "--interrupt");
        }
        if (words.isEmpty() && !interrupt) {
            throw PctException.badInput("shell.noCommand");
        }
        String text = MessageText.of(String.join(" ", words), console);
        ProjectTerminal terminal = project.terminal(terminals);
        if (dryRun) {
            json.print(
                    console,
                    Json.document()
                            .put("projectDir", terminal.project().root().toString())
                            .put("command", text),
                    text);
            return ExitCode.OK.number();
        }
        terminals.user().redactor().remember(terminal.project().root());
        Optional<Entry> entry = raw
                ? terminal.type(text.replaceFirst("\\R\\z", ""))
                : words.isEmpty() ? interrupt(terminal) : Optional.of(send(terminal, text));
        return waiter.finish(terminal, entry, limit, json.wanted);
    }

    private Entry send(ProjectTerminal terminal, String command) {
        ProjectTerminal.Sent sent = terminal.send(
                command, Optional.ofNullable(phase), interrupt ? Shell.Turn.INTERRUPTING : Shell.Turn.LAST);
        if (sent.entry().job().progress() instanceof JobProgress.Queued) {
            console.inform(
                    interrupt && sent.ahead().isBusy()
                            ? console.say(
                                    "shell.queuedBecause",
                                    sent.entry().id(),
                                    TerminalText.ignoredInterrupt(sent.ahead()))
                            : TerminalText.queued(sent).in(console.language()));
        }
        return sent.entry();
    }

    private Optional<Entry> interrupt(ProjectTerminal terminal) {
        Backlog backlog = terminal.interrupt();
        if (!backlog.isBusy()) {
            console.inform(console.say("shell.nothingRunning"));
        } else if (backlog.running()
                .filter(entry -> entry.job().await(INTERRUPT_WAIT) instanceof JobProgress.Running)
                .isPresent()) {
            console.inform(TerminalText.ignoredInterrupt(backlog).in(console.language()));
        }
        return backlog.running();
    }
}
