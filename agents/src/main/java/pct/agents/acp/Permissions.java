package pct.agents.acp;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import pct.system.state.Json;

/** Answers an agent's requests for permission, by the kind of the tool and never for more than the one call. */
record Permissions(Path folder, boolean isReadOnly, boolean isConfined) {
    /** A confined command can write no more than the task may. A tool of another kind may act somewhere else. */
    boolean allow(ToolCall call) {
        return switch (call.kind()) {
            case "read", "search", "think", "fetch" -> true;
            case "edit", "delete", "move" ->
                !isReadOnly && (isConfined || call.paths().stream().allMatch(this::isInside));
            case "execute" -> !isReadOnly || isConfined;
            default -> !isReadOnly;
        };
    }

    /** The outcome that picks an option by its kind, since each agent has ids of its own. Absent if it has no such option. */
    static Optional<ObjectNode> selecting(String kind, JsonNode options) {
        return ofKind(kind, options)
                .findFirst()
                .map(option -> Json.object().put("outcome", "selected").set("optionId", option.path("optionId")));
    }

    static ObjectNode cancelled() {
        return Json.object().put("outcome", "cancelled");
    }

    static Stream<JsonNode> ofKind(String kind, JsonNode options) {
        return options.valueStream()
                .filter(option -> option.path("kind").asText().equals(kind));
    }

    private boolean isInside(String path) {
        return path.indexOf('\0') < 0 && folder.resolve(path).normalize().startsWith(folder);
    }
}
