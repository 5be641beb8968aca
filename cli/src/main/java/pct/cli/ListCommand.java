package pct.cli;

import com.fasterxml.jackson.databind.node.ArrayNode;
import java.util.ArrayList;
import java.util.List;
import pct.executor.output.Lines;
import pct.executor.project.Project;
import pct.executor.project.SessionNames;
import pct.executor.store.Json;
import pct.executor.terminal.Sessions;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(description = "List the projects' tmux sessions.")
final class ListCommand implements Runnable {
    private final Wiring wiring;

    @Mixin
    JsonOption json;

    ListCommand(Wiring wiring) {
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
