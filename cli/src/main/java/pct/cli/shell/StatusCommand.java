package pct.cli.shell;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Optional;
import pct.cli.print.Console;
import pct.cli.print.JsonOption;
import pct.rules.config.Environment;
import pct.rules.error.PctException;
import pct.system.state.Json;
import pct.terminal.engine.Session;
import pct.terminal.history.Entry;
import pct.terminal.history.EntryStatus;
import pct.terminal.shell.Backlog;
import pct.terminal.shell.ProjectTerminal;
import pct.workspace.git.Git;
import pct.workspace.project.Project;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        description = "Show the project's session, its latest command, its queue and whether git is clean.",
        sortOptions = false)
public final class StatusCommand implements Runnable {
    private final ProjectTerminals terminals;
    private final Console console;
    private final Environment environment;

    @Mixin
    ProjectOption project;

    @Mixin
    JsonOption json;

    public StatusCommand(ProjectTerminals terminals, Console console, Environment environment) {
        this.terminals = terminals;
        this.console = console;
        this.environment = environment;
    }

    @Override
    public void run() {
        ProjectTerminal terminal = project.terminal(terminals);
        Optional<Session> session = terminal.session();
        EntryStatus status = session.map(terminal::status).orElseGet(() -> terminal.status(Optional.empty()));
        Backlog backlog = session.map(terminal::backlog).orElse(Backlog.NONE);
        String git = git(terminal.project());
        Optional<EntryStatus.Seen> agent = terminal.latestAgent();
        List<Entry> agents = terminal.runningAgents();

        ObjectNode shown = status.json()
                .put("project", terminal.project().name())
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
        shown.putArray("runningAgents")
                .addAll(agents.stream().map(StatusCommand::brief).toList());
        shown.putArray("queue")
                .addAll(backlog.waiting().stream().map(StatusCommand::brief).toList());
        json.print(
                console,
                shown,
                String.join(
                        "\n",
                        "Project: " + terminal.project().root(),
                        "Session: " + status.state().session() + (session.isPresent() ? " (exists)" : " (missing)"),
                        "Last command: " + TerminalText.command(status),
                        "Last exit code: " + TerminalText.exitCode(status),
                        "Git: " + git,
                        "State: " + TerminalText.state(status),
                        "Shell: "
                                + (session.flatMap(Session::shell).isPresent() ? TerminalText.shell(backlog) : "none"),
                        "Agent: "
                                + agent.map(seen -> TerminalText.agent(seen, agents))
                                        .orElse("none")));
    }

    private String git(Project folder) {
        try {
            if (folder.isRepository()) {
                return new Git(environment).isClean(folder.root()) ? "clean" : "dirty";
            }
        } catch (PctException problem) {
            console.warn(problem);
        }
        return "n/a";
    }

    private static ObjectNode brief(Entry entry) {
        return Json.object().put("id", entry.id()).put("command", entry.command());
    }
}
