package pct.e2e.rig;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.List;
import pct.system.state.Json;

/** WireMock on loopback in the place of the model, behind the real Claude Code. It gives its replies in order. */
public final class ClaudeModel {
    private final Script script;

    public ClaudeModel(Sandbox sandbox) {
        script = new Script(sandbox, "/v1/messages");
        ClaudeApi.install(sandbox, script.port());
    }

    /** Ends the turn with a message. */
    public ClaudeModel says(String text) {
        script.add(ClaudeApi.message(List.of(ClaudeApi.text(text))));
        return this;
    }

    public ClaudeModel runs(String command) {
        return uses("Bash", Json.object().put("command", command));
    }

    /** A relative path is one in the folder where Claude Code works. */
    public ClaudeModel writes(Path file, String text) {
        return uses("Write", Json.object().put("file_path", file.toString()).put("content", text));
    }

    public ClaudeModel reads(Path file) {
        return uses("Read", Json.object().put("file_path", file.toString()));
    }

    public ClaudeModel refuses(int status, String type, String message) {
        script.add(ClaudeApi.refusal(status, type, message));
        return this;
    }

    /** The whole of each request so far, as JSON. */
    public List<String> requests() {
        return script.requests().stream().map(JsonNode::toString).toList();
    }

    public ClaudeModel uses(String tool, JsonNode input) {
        script.add(ClaudeApi.message(List.of(ClaudeApi.use(tool, input))));
        return this;
    }
}
