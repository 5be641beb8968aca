package pct.cli.shell;

import java.util.List;
import pct.cli.call.CalledAs;
import pct.cli.print.Console;
import pct.cli.print.JsonOption;
import pct.system.log.Lines;
import pct.terminal.engine.Session;
import pct.terminal.engine.Sessions;
import pct.terminal.history.EntryStatus;
import pct.terminal.shell.ProjectTerminal;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Print the last 2000 lines of the project's latest command or agent run.", sortOptions = false)
public final class ReadCommand implements Runnable {
    static final int LINES = 2_000;

    private final ProjectTerminals terminals;
    private final Console console;
    private final CalledAs calledAs;

    @Mixin
    ReadOptions options;

    @Option(
            names = "--screen",
            description =
                    "Print what the shell's window shows instead: for full-screen programs, and what a person typed.")
    boolean screen;

    @Option(names = "--no-redact", description = "Show secrets as they are.")
    boolean noRedact;

    @Mixin
    ProjectOption project;

    @Mixin
    JsonOption json;

    public ReadCommand(ProjectTerminals terminals, Console console, CalledAs calledAs) {
        this.terminals = terminals;
        this.console = console;
        this.calledAs = calledAs;
    }

    @Override
    public void run() {
        int count = options.lines().orElse(LINES);
        ProjectTerminal terminal = project.terminal(terminals);
        EntryStatus status = terminal.status(options.id());
        List<String> lines = screen ? Lines.last(screenOf(terminal, status), count) : status.lastWholeLines(count);
        Console out = noRedact ? console.unredacted() : console;
        if (json.wanted) {
            out.result(status.json().put("recentOutput", String.join("\n", lines)));
            return;
        }
        out.results(lines::forEach);
        if (!screen && options.lines().isEmpty()) {
            calledAs.exitMarker(status).ifPresent(out::result);
        }
        if (!screen && status.state().lastExitCode().isEmpty()) {
            out.inform(
                    status.seen().isEmpty()
                            ? console.say(
                                    "shell.nothingSent", terminal.project().name())
                            : TerminalText.state(status));
        }
    }

    private static List<String> screenOf(ProjectTerminal terminal, EntryStatus status) {
        return terminal.session()
                .flatMap(Session::shell)
                .orElseThrow(() -> Sessions.notFound(status.state().session()))
                .screen();
    }
}
