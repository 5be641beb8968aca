package pct.cli.rig;

import static com.github.tomakehurst.wiremock.client.WireMock.aResponse;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import pct.executor.process.ShellWords;
import pct.executor.store.Json;

/** WireMock on loopback in the place of the model, behind the real Claude Code. It gives its replies in order. */
public final class ClaudeModel {
    private final Script script;

    public ClaudeModel(Sandbox sandbox) {
        Path program = Sandbox.CHECKOUT.resolve("tools/node_modules/@anthropic-ai/claude-code/cli-wrapper.cjs");
        assertThat(program)
                .as("the pinned Claude Code, which ./test.sh installs")
                .exists();
        sandbox.program("claude", "exec node " + ShellWords.quote(program.toString()) + " \"$@\"");
        script = new Script(sandbox, "/v1/messages");
        sandbox.set("CLAUDE_CONFIG_DIR", sandbox.folder("claude").toString());
        sandbox.set("ANTHROPIC_API_KEY", "dummy");
        sandbox.set("ANTHROPIC_BASE_URL", "http://127.0.0.1:" + script.port());
        Stream.of("CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC", "DISABLE_AUTOUPDATER", "DISABLE_TELEMETRY")
                .forEach(name -> sandbox.set(name, "1"));
    }

    /** Ends the turn with a message. */
    public ClaudeModel says(String text) {
        return streams(
                Json.object().put("type", "text").put("text", ""),
                Json.object().put("type", "text_delta").put("text", text),
                "end_turn");
    }

    public ClaudeModel runs(String command) {
        return uses("Bash", Json.object().put("command", command));
    }

    public ClaudeModel writes(Path file, String text) {
        return uses("Write", Json.object().put("file_path", file.toString()).put("content", text));
    }

    public ClaudeModel refuses(int status, String type, String message) {
        script.add(aResponse()
                .withStatus(status)
                .withHeader("Content-Type", "application/json")
                .withBody(Json.object()
                        .put("type", "error")
                        .set("error", Json.object().put("type", type).put("message", message))
                        .toString()));
        return this;
    }

    /** The whole of each request so far, as JSON. */
    public List<String> requests() {
        return script.requests().stream().map(JsonNode::toString).toList();
    }

    private ClaudeModel uses(String tool, ObjectNode input) {
        return streams(
                Json.object()
                        .put("type", "tool_use")
                        .put("id", "toolu_" + script.length())
                        .put("name", tool)
                        .set("input", Json.object()),
                Json.object().put("type", "input_json_delta").put("partial_json", input.toString()),
                "tool_use");
    }

    private ClaudeModel streams(ObjectNode block, ObjectNode delta, String stop) {
        script.add(aResponse()
                .withHeader("Content-Type", "text/event-stream")
                .withBody("""
                event: message_start
                data: {"type":"message_start","message":{"id":"msg_%d","type":"message","role":"assistant","model":"claude-opus-5-6","content":[],"usage":{"input_tokens":100,"output_tokens":1}}}

                event: content_block_start
                data: {"type":"content_block_start","index":0,"content_block":%s}

                event: content_block_delta
                data: {"type":"content_block_delta","index":0,"delta":%s}

                event: content_block_stop
                data: {"type":"content_block_stop","index":0}

                event: message_delta
                data: {"type":"message_delta","delta":{"stop_reason":"%s"},"usage":{"output_tokens":10}}

                event: message_stop
                data: {"type":"message_stop"}

                """.formatted(script.length(), block, delta, stop).getBytes(UTF_8)));
        return this;
    }
}
