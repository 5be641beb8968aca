package pct.cli;

import java.util.Optional;
import pct.executor.desk.Desk;
import pct.executor.store.Json;
import pct.executor.terminal.Session;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(description = "End the project's session and all that runs in it. Its history stays.", sortOptions = false)
final class KillCommand implements Runnable {
    private final Wiring wiring;

    @Mixin
    ProjectOption project;

    @Mixin
    JsonOption json;

    KillCommand(Wiring wiring) {
        this.wiring = wiring;
    }

    @Override
    public void run() {
        Desk desk = project.desk(wiring);
        Optional<Session> session = desk.session();
        int dropped = session.map(live -> desk.backlog(live).waiting().size()).orElse(0);
        session.ifPresent(Session::kill);
        if (dropped > 0) {
            wiring.console().warn("queued commands that will not run: " + dropped + ".");
        }
        String name =
                session.map(Session::name).orElseGet(() -> wiring.sessions().nameOf(desk.project()));
        json.print(
                wiring.console(),
                Json.document().put("session", name).put("killed", session.isPresent()),
                (session.isPresent() ? "Killed session: " : "No session found: ") + name);
    }
}
