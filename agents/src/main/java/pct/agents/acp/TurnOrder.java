package pct.agents.acp;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import pct.system.process.Launch;
import pct.system.state.Json;

/**
 * All that the client needs for one turn. It reads this from its standard input.
 *
 * @param prompt empty for only a handshake
 * @param afterRefusal the prompt for an agent that stops at a refused permission
 */
record TurnOrder(
        Launch agent,
        String prompt,
        String afterRefusal,
        Optional<String> thread,
        List<Path> images,
        Permissions permissions) {
    static TurnOrder of(JsonNode json) {
        Path folder = Path.of(json.path("folder").asText());
        Map<String, String> variables = new HashMap<>();
        json.path("variables").forEachEntry((name, value) -> variables.put(name, value.asText()));
        return new TurnOrder(
                new Launch(
                        json.path("command").valueStream().map(JsonNode::asText).toList(),
                        folder,
                        json.path("umask").asText(),
                        variables,
                        ""),
                json.path("prompt").asText(),
                json.path("afterRefusal").asText(),
                Optional.ofNullable(json.path("thread").textValue()),
                json.path("images")
                        .valueStream()
                        .map(image -> Path.of(image.asText()))
                        .toList(),
                new Permissions(
                        folder,
                        json.path("readOnly").asBoolean(),
                        json.path("confined").asBoolean()));
    }

    ObjectNode json() {
        ObjectNode json = Json.object()
                .put("folder", agent.folder().toString())
                .put("umask", agent.umask())
                .put("prompt", prompt)
                .put("afterRefusal", afterRefusal)
                .put("thread", thread.orElse(null))
                .put("readOnly", permissions.isReadOnly())
                .put("confined", permissions.isConfined());
        json.set("command", Json.strings(agent.command()));
        json.set("images", Json.strings(images.stream().map(Path::toString).toList()));
        agent.variables().forEach(json.putObject("variables")::put);
        return json;
    }
}
