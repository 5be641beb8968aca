package pct.cli.shell;

import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import pct.cli.print.Console;
import pct.rules.error.PctException;
import pct.terminal.engine.Sessions;
import pct.workspace.project.SessionNames;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Show another project's live session in this terminal.", sortOptions = false)
public final class SwitchCommand implements Callable<Integer> {
    private final ProjectTerminals terminals;
    private final Console console;

    @Mixin
    ProjectOption project;

    @Option(names = "--session", paramLabel = "NAME", description = "The session's exact name, instead of --project.")
    @Nullable
    String session;

    public SwitchCommand(ProjectTerminals terminals, Console console) {
        this.terminals = terminals;
        this.console = console;
    }

    @Override
    public Integer call() {
        if ((project.name == null) == (session == null)) {
            throw PctException.badInput("cli.projectOrSession");
        }
        Sessions sessions = terminals.sessions();
        // A name that pct does not know may still be one that `list` shows: a session of the older scripts.
        String name = session != null
                ? session
                : project.unknownName(terminals)
                        .map(SessionNames::plain)
                        .orElseGet(() ->
                                sessions.nameOf(project.terminal(terminals).project()));
        if (sessions.all().stream().noneMatch(live -> live.name().equals(name))) {
            throw Sessions.notFound(name);
        }
        AttachCommand.requireTerminal(terminals, console);
        return sessions.attach(name);
    }
}
