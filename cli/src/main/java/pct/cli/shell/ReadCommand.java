package pct.cli.shell;

import java.util.List;
import pct.cli.Wiring;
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

    private final Wiring wiring;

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

    public ReadCommand(Wiring wiring) {
        this.wiring = wiring;
    }

    @Override
    public void run() {
        int count = options.lines().orElse(LINES);
        ProjectTerminal terminal = project.terminal(wiring);
        EntryStatus look = terminal.look(options.id());
        List<String> lines = screen ? Lines.last(screenOf(terminal, look), count) : look.lastWholeLines(count);
        Console console = noRedact ? wiring.console().unredacted() : wiring.console();
        if (json.wanted) {
            console.result(look.json().put("recentOutput", String.join("\n", lines)));
            return;
        }
        console.results(lines::forEach);
        if (!screen && options.lines().isEmpty()) {
            wiring.calledAs().exitMarker(look).ifPresent(console::result);
        }
        if (!screen && look.state().lastExitCode().isEmpty()) {
            console.note("pct: "
                    + (look.seen().isEmpty()
                            ? "nothing has been sent to " + terminal.project().name() + " yet."
                            : TerminalText.state(look)));
        }
    }

    private static List<String> screenOf(ProjectTerminal terminal, EntryStatus look) {
        return terminal.session()
                .flatMap(Session::shell)
                .orElseThrow(() -> Sessions.notFound(look.state().session()))
                .screen();
    }
}
