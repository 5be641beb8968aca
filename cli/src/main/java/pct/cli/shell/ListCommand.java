package pct.cli.shell;

import com.fasterxml.jackson.databind.node.ArrayNode;
import java.util.ArrayList;
import java.util.List;
import pct.cli.Wiring;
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
    private final Wiring wiring;

    @Mixin
    JsonOption json;

    public ListCommand(Wiring wiring) {
        this.wiring = wiring;
    }

    @Override
    public void run() {
        ArrayNode rows = Json.array();
        List<String> lines = new ArrayList<>(List.of("PROJECT_NAME | SESSION_NAME | STATUS"));
        for (Sessions.Listed session : wiring.sessions().all()) {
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
        json.print(wiring.console(), rows, String.join("\n", lines));
    }
}
