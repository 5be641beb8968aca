package pct.cli.shell;

import com.fasterxml.jackson.databind.node.ArrayNode;
import java.util.ArrayList;
import java.util.List;
import pct.cli.print.Console;
import pct.cli.print.JsonOption;
import pct.system.log.Lines;
import pct.system.state.Json;
import pct.terminal.engine.Sessions;
import pct.workspace.project.Project;
import pct.workspace.project.SessionNames;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(description = "List the projects' tmux sessions.")
public final class ListCommand implements Runnable {
    private final ProjectTerminals terminals;
    private final Console console;

    @Mixin
    JsonOption json;

    public ListCommand(ProjectTerminals terminals, Console console) {
        this.terminals = terminals;
        this.console = console;
    }

    @Override
    public void run() {
        ArrayNode rows = Json.array();
        List<String> lines = new ArrayList<>(List.of("PROJECT_NAME | SESSION_NAME | STATUS"));
        for (Sessions.Listed session : terminals.sessions().all()) {
            session.project()
                    .map(Project::name)
                    .or(() -> SessionNames.projectIn(session.name()))
                    .ifPresent(name -> {
                        rows.addObject()
                                .put("project", name)
                                .put("session", session.name())
                                .put("attached", session.attached())
                                .put(
                                        "projectDir",
                                        session.project()
                                                .map(project -> project.root().toString())
                                                .orElse(null));
                        lines.add(String.join(
                                " | ",
                                Lines.oneLine(name),
                                session.name(),
                                session.attached() ? "attached" : "detached"));
                    });
        }
        json.print(console, rows, String.join("\n", lines));
    }
}
