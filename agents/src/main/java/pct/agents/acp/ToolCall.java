package pct.agents.acp;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import pct.system.state.Json;

/** What an agent has told of one call of a tool. Each message has only the fields that are new. */
final class ToolCall {
    private final ObjectNode fields = Json.object();

    void update(JsonNode message) {
        message.forEachEntry((key, value) -> {
            if (!value.isNull() && !(value.isContainerNode() && value.isEmpty())) {
                fields.set(key, value);
            }
        });
        // Some agents ask for permission while the input is only the text of the content.
        if (!hasInput() && status().equals("pending") && Json.parse(output()).isObject()) {
            fields.set("rawInput", Json.parse(output()));
        }
    }

    String kind() {
        return fields.path("kind").asText();
    }

    boolean hasInput() {
        return fields.has("rawInput");
    }

    boolean isRunning() {
        return status().equals("in_progress");
    }

    boolean hasFailed() {
        return status().equals("failed");
    }

    boolean hasEnded() {
        return hasFailed() || status().equals("completed");
    }

    List<String> paths() {
        return Stream.concat(
                        fields.path("locations").valueStream(),
                        fields.path("content").valueStream())
                .filter(place -> place.path("path").isTextual())
                .map(place -> place.path("path").asText())
                .distinct()
                .toList();
    }

    /** In a few words. */
    String action() {
        JsonNode command = fields.at("/rawInput/command");
        if (command.isTextual()) {
            return "$ " + command.asText();
        }
        return paths().isEmpty() || !kind().matches("read|edit|delete|move")
                ? fields.path("title").asText(kind())
                : kind() + " " + String.join(", ", paths());
    }

    String output() {
        return fields.path("content")
                .valueStream()
                .map(block -> block.at("/content/text").asText())
                .collect(joining("\n"));
    }

    /** Some agents put a question to the user as a request for permission, in which "allow" would choose an answer. */
    Optional<String> question(JsonNode options) {
        JsonNode questions = fields.at("/rawInput/questions");
        if (questions.path(0).has("question")) {
            return Optional.of(questions
                    .valueStream()
                    .map(each -> each.path("question").asText()
                            + listed(each.path("options").valueStream(), "label"))
                    .collect(joining("\n\n")));
        }
        return Permissions.ofKind("allow_once", options).count() < 2
                ? Optional.empty()
                : Optional.of((output().isBlank() ? fields.path("title").asText() : output())
                        + listed(Permissions.ofKind("allow_once", options), "name"));
    }

    private static String listed(Stream<JsonNode> choices, String key) {
        return choices.map(choice -> "\n- " + choice.path(key).asText(choice.asText()))
                .collect(joining());
    }

    private String status() {
        return fields.path("status").asText();
    }
}
