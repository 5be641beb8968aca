package pct.cli;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Optional;
import pct.executor.desk.Backlog;
import pct.executor.desk.Desk;
import pct.executor.git.Git;
import pct.executor.history.Entry;
import pct.executor.history.Look;
import pct.executor.project.Project;
import pct.executor.store.Json;
import pct.executor.terminal.Session;
import pct.rules.error.PctException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        description = "Show the project's session, its latest command, its queue and whether git is clean.",
        sortOptions = false)
final class StatusCommand implements Runnable {
    private final Wiring wiring;

    @Mixin
    ProjectOption project;

    @Mixin
    JsonOption json;

    StatusCommand(Wiring wiring) {
        this.wiring = wiring;
    }

    @Override
    public void run() {
        Desk desk = project.desk(wiring);
        Optional<Session> session = desk.session();
        Look look = session.map(desk::look).orElseGet(() -> desk.look(Optional.empty()));
        Backlog backlog = session.map(desk::backlog).orElse(Backlog.NONE);
        String git = git(desk.project());
        Optional<Look.Seen> agent = desk.latestAgent();

        ObjectNode shown = look.json()
                .put("project", desk.project().name())
                .put("sessionExists", session.isPresent())
                .put("git", git)
                .put("busy", backlog.isBusy());
        shown.set("running", backlog.running().map(StatusCommand::brief).orElse(null));
        shown.set(
                "agent",
                agent.map(seen -> brief(seen.entry())
                                .put("state", seen.progress().label())
                                .put("exitCode", seen.progress().exitCode().orElse(null)))
                        .orElse(null));
        shown.putArray("queue")
                .addAll(backlog.waiting().stream().map(StatusCommand::brief).toList());
        json.print(
                wiring.console(),
                shown,
                String.join(
                        "\n",
                        "Project: " + desk.project().root(),
                        "Session: " + look.state().session() + (session.isPresent() ? " (exists)" : " (missing)"),
                        "Last command: " + TerminalText.command(look),
                        "Last exit code: " + TerminalText.exitCode(look),
                        "Git: " + git,
                        "State: " + TerminalText.state(look),
                        "Shell: "
                                + (session.flatMap(Session::shell).isPresent() ? TerminalText.shell(backlog) : "none"),
                        "Agent: " + agent.map(TerminalText::agent).orElse("none")));
    }

    private String git(Project folder) {
        try {
            if (folder.isRepository()) {
                return new Git(wiring.environment()).isClean(folder.root()) ? "clean" : "dirty";
            }
        } catch (PctException problem) {
            wiring.console().warn(problem.getMessage());
        }
        return "n/a";
    }

    private static ObjectNode brief(Entry entry) {
        return Json.object().put("id", entry.id()).put("command", entry.command());
    }
}
