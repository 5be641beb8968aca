package pct.cli.shell;

import java.util.Optional;
import pct.cli.print.Console;
import pct.cli.print.JsonOption;
import pct.system.state.Json;
import pct.terminal.engine.Session;
import pct.terminal.shell.ProjectTerminal;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(description = "End the project's session and all that runs in it. Its history stays.", sortOptions = false)
public final class KillCommand implements Runnable {
    private final ProjectTerminals terminals;
    private final Console console;

    @Mixin
    ProjectOption project;

    @Mixin
    JsonOption json;

    public KillCommand(ProjectTerminals terminals, Console console) {
        this.terminals = terminals;
        this.console = console;
    }

    @Override
    public void run() {
        ProjectTerminal terminal = project.terminal(terminals);
        Optional<Session> session = terminal.session();
        int dropped =
                session.map(live -> terminal.backlog(live).waiting().size()).orElse(0);
        session.ifPresent(Session::kill);
        if (dropped > 0) {
            console.warn(console.say("shell.queueDropped", dropped));
        }
        String name =
                session.map(Session::name).orElseGet(() -> terminals.sessions().nameOf(terminal.project()));
        json.print(
                console,
                Json.document().put("session", name).put("killed", session.isPresent()),
                (session.isPresent() ? "Killed session: " : "No session found: ") + name);
    }
}
