package pct.executor.isolated;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.Optional;
import pct.system.state.Json;
import pct.system.state.PrivateFiles;
import pct.workspace.project.Project;

/** The latest task that was to change a project, if that worked in a private workspace. "Continue" goes on from it. */
public record LastChange(String runId, int task) {
    public static void forget(Project project) {
        PrivateFiles.delete(fileOf(project));
    }

    static Optional<LastChange> of(Project project) {
        JsonNode json = Json.read(fileOf(project));
        return Optional.ofNullable(json.path("run").textValue())
                .map(id -> new LastChange(id, json.path("task").asInt()));
    }

    void saveFor(Project project) {
        Json.write(fileOf(project), Json.document().put("run", runId).put("task", task));
    }

    private static Path fileOf(Project project) {
        return project.stateFolder().resolve("last-change.json");
    }
}
