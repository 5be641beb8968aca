package pct.executor.turn;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.Optional;
import pct.agents.turn.Usage;
import pct.system.state.Json;
import pct.workspace.project.Project;

/** A project's latest conversation with an agent, and the tokens that it has used so far. */
public record LastThread(String agent, String id, Usage usage) {
    public static Optional<LastThread> of(Project project) {
        JsonNode json = Json.read(fileOf(project));
        return Optional.ofNullable(json.path("thread").textValue())
                .map(id -> new LastThread(json.path("agent").asText(), id, Usage.of(json.path("usage"))));
    }

    void saveFor(Project project) {
        Json.write(
                fileOf(project),
                Json.document().put("agent", agent).put("thread", id).set("usage", usage.json()));
    }

    private static Path fileOf(Project project) {
        return project.stateFolder().resolve("thread.json");
    }
}
