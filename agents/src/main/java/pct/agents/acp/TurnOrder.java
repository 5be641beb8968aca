package pct.agents.acp;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import pct.system.process.Launch;
import pct.system.process.Program;
import pct.system.state.Json;

/**
 * All that the client needs for one turn. It reads this from its standard input.
 *
 * @param command the end of {@code agent}'s command. What precedes it confines it
 * @param prompt empty for only a handshake
 * @param patience how long the model may be silent
 * @param afterRefusal the prompt for an agent that stops at a refused permission
 */
record TurnOrder(
        Launch agent,
        List<String> command,
        String prompt,
        String afterRefusal,
        Optional<String> thread,
        List<Path> images,
        Permissions permissions,
        Optional<Duration> patience) {
    static TurnOrder of(JsonNode json) {
        Path folder = Path.of(json.path("folder").asText());
        Map<String, String> variables = new HashMap<>();
        json.path("variables").forEachEntry((name, value) -> variables.put(name, value.asText()));
        return new TurnOrder(
                new Launch(
                        texts(json.path("launch")), folder, json.path("umask").asText(), variables, ""),
                texts(json.path("command")),
                json.path("prompt").asText(),
                json.path("afterRefusal").asText(),
                Optional.ofNullable(json.path("thread").textValue()),
                texts(json.path("images")).stream().map(Path::of).toList(),
                new Permissions(
                        folder,
                        json.path("readOnly").asBoolean(),
                        json.path("confined").asBoolean()),
                Optional.ofNullable(json.path("patience").textValue()).map(Duration::parse));
    }

    /** Runs another program as the agent is run, and returns its output. */
    String runAlike(List<String> other) {
        Stream<String> sandbox =
                agent.command().stream().limit((long) agent.command().size() - command.size());
        return Program.runToEnd(
                        agent.running(Stream.concat(sandbox, other.stream()).toList()), Duration.ofSeconds(30))
                .output();
    }

    ObjectNode json() {
        ObjectNode json = Json.object()
                .put("folder", agent.folder().toString())
                .put("umask", agent.umask())
                .put("prompt", prompt)
                .put("afterRefusal", afterRefusal)
                .put("thread", thread.orElse(null))
                .put("patience", patience.map(Duration::toString).orElse(null))
                .put("readOnly", permissions.isReadOnly())
                .put("confined", permissions.isConfined());
        json.set("launch", Json.strings(agent.command()));
        json.set("command", Json.strings(command));
        json.set("images", Json.strings(images.stream().map(Path::toString).toList()));
        agent.variables().forEach(json.putObject("variables")::put);
        return json;
    }

    private static List<String> texts(JsonNode array) {
        return array.valueStream().map(JsonNode::asText).toList();
    }
}
