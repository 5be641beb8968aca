package pct.cli.shell;

import java.util.Optional;
import pct.cli.Wiring;
import pct.cli.print.JsonOption;
import pct.system.state.Json;
import pct.terminal.engine.Session;
import pct.terminal.shell.ProjectTerminal;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(description = "End the project's session and all that runs in it. Its history stays.", sortOptions = false)
public final class KillCommand implements Runnable {
    private final Wiring wiring;

    @Mixin
    ProjectOption project;

    @Mixin
    JsonOption json;

    public KillCommand(Wiring wiring) {
        this.wiring = wiring;
    }

    @Override
    public void run() {
        ProjectTerminal terminal = project.terminal(wiring);
        Optional<Session> session = terminal.session();
        int dropped =
                session.map(live -> terminal.backlog(live).waiting().size()).orElse(0);
        session.ifPresent(Session::kill);
        if (dropped > 0) {
            wiring.console().warn("queued commands that will not run: " + dropped + ".");
        }
        String name =
                session.map(Session::name).orElseGet(() -> wiring.sessions().nameOf(terminal.project()));
        json.print(
                wiring.console(),
                Json.document().put("session", name).put("killed", session.isPresent()),
                (session.isPresent() ? "Killed session: " : "No session found: ") + name);
    }
}
