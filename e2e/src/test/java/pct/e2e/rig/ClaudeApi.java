package pct.e2e.rig;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.github.tomakehurst.wiremock.client.ResponseDefinitionBuilder;
import com.github.tomakehurst.wiremock.client.WireMock;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import pct.system.process.ShellWords;
import pct.system.state.Ids;
import pct.system.state.Json;

/** Puts the real Claude Code into a sandbox, offline, and words the answers of its API. */
final class ClaudeApi {
    static final String KEY = "dummy-key-of-this-test";

    private ClaudeApi() {}

    /** One block of a message, as it starts and as it is filled. */
    record Block(ObjectNode start, ObjectNode delta) {}

    static void install(Sandbox sandbox, int port) {
        Path program = Sandbox.CHECKOUT.resolve("tools/node_modules/@anthropic-ai/claude-code/cli-wrapper.cjs");
        assertThat(program)
                .as("the pinned Claude Code, which ./test.sh installs")
                .exists();
        sandbox.program("claude", "exec node " + ShellWords.quote(program.toString()) + " \"$@\"");
        sandbox.set("CLAUDE_CONFIG_DIR", sandbox.folder("claude").toString());
        sandbox.set("ANTHROPIC_API_KEY", KEY);
        sandbox.set("ANTHROPIC_BASE_URL", "http://127.0.0.1:" + port);
        Stream.of("CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC", "DISABLE_AUTOUPDATER", "DISABLE_TELEMETRY")
                .forEach(name -> sandbox.set(name, "1"));
    }

    static Block text(String text) {
        return new Block(
                Json.object().put("type", "text").put("text", ""),
                Json.object().put("type", "text_delta").put("text", text));
    }

    static Block use(String tool, JsonNode input) {
        return new Block(
                Json.object()
                        .put("type", "tool_use")
                        .put("id", "toolu_" + Ids.random())
                        .put("name", tool)
                        .set("input", Json.object()),
                Json.object().put("type", "input_json_delta").put("partial_json", input.toString()));
    }

    static ResponseDefinitionBuilder message(List<Block> blocks) {
        StringBuilder events = new StringBuilder(event("message_start", """
                "message":{"id":"msg_%s","type":"message","role":"assistant","model":"claude-opus-5-6","content":[],"usage":{"input_tokens":100,"output_tokens":1}}""".formatted(Ids.random())));
        for (int i = 0; i < blocks.size(); i++) {
            events.append(event(
                            "content_block_start",
                            "\"index\":" + i + ",\"content_block\":"
                                    + blocks.get(i).start()))
                    .append(event(
                            "content_block_delta",
                            "\"index\":" + i + ",\"delta\":" + blocks.get(i).delta()))
                    .append(event("content_block_stop", "\"index\":" + i));
        }
        String stop = blocks.stream().anyMatch(block -> block.start().has("input")) ? "tool_use" : "end_turn";
        events.append(event(
                        "message_delta",
                        "\"delta\":{\"stop_reason\":\"" + stop + "\"},\"usage\":{\"output_tokens\":10}"))
                .append("event: message_stop\ndata: {\"type\":\"message_stop\"}\n\n");
        return WireMock.aResponse()
                .withHeader("Content-Type", "text/event-stream")
                .withBody(events.toString().getBytes(UTF_8));
    }

    static ResponseDefinitionBuilder refusal(int status, String type, String message) {
        return WireMock.jsonResponse(
                Json.object()
                        .put("type", "error")
                        .set("error", Json.object().put("type", type).put("message", message))
                        .toString(),
                status);
    }

    private static String event(String type, String fields) {
        return "event: %s\ndata: {\"type\":\"%1$s\",%s}\n\n".formatted(type, fields);
    }
}
