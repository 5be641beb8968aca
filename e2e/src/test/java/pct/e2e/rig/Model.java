package pct.e2e.rig;

import static com.github.tomakehurst.wiremock.client.WireMock.aResponse;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.github.tomakehurst.wiremock.client.ResponseDefinitionBuilder;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import pct.system.state.Json;
import pct.system.state.PrivateFiles;

/** WireMock on loopback in the place of the model, behind the real codex. It gives its replies in order. */
public final class Model {
    private final Script script;

    /** A pinned codex from {@code tools/}, and a model whose tools that version knows. */
    public enum Codex {
        NEWEST("@openai/codex", "gpt-5.5"),
        OLDEST("codex-oldest", "gpt-5.2-codex");

        private final String npmPackage;
        private final String model;

        Codex(String npmPackage, String model) {
            this.npmPackage = npmPackage;
            this.model = model;
        }
    }

    public Model(Sandbox sandbox, Codex codex) {
        Path program = Sandbox.CHECKOUT.resolve("tools/node_modules/" + codex.npmPackage + "/bin/codex.js");
        assertThat(program).as("the pinned codex, which ./test.sh installs").exists();
        PrivateFiles.delete(sandbox.bin.resolve("codex"));
        Sandbox.link(sandbox.bin.resolve("codex"), program);

        script = new Script(sandbox, "/v1/responses");
        sandbox.set("MOCK_API_KEY", "dummy");
        sandbox.set("CODEX_HOME", sandbox.folder("codex").toString());
        Sandbox.write(sandbox.root.resolve("codex/config.toml"), """
                model = "%1$s"
                model_provider = "mock"
                check_for_update_on_startup = false
                web_search = "disabled"
                cli_auth_credentials_store = "file"
                chatgpt_base_url = "http://127.0.0.1:%2$d/chatgpt/"
                [model_providers.mock]
                name = "mock"
                base_url = "http://127.0.0.1:%2$d/v1"
                wire_api = "responses"
                env_key = "MOCK_API_KEY"
                request_max_retries = 0
                stream_max_retries = 0
                [sandbox_workspace_write]
                exclude_slash_tmp = true
                [analytics]
                enabled = false
                [feedback]
                enabled = false
                [features]
                plugins = false
                remote_plugin = false
                apps = false
                daemon_auto_start = false
                daemon_updates = false
                """.formatted(codex.model, script.port()));
    }

    /** Ends the turn with a message. */
    public Model says(String text) {
        ObjectNode item = Json.object().put("type", "message").put("role", "assistant");
        item.putArray("content").addObject().put("type", "output_text").put("text", text);
        return streams(item);
    }

    public Model runs(String command) {
        String arguments =
                Json.object().put("cmd", command).put("yield_time_ms", 30_000).toString();
        return streams(call("function_call", "exec_command").put("arguments", arguments));
    }

    public Model writes(String file, String line) {
        String patch = "*** Begin Patch\n*** Add File: " + file + "\n+" + line.strip() + "\n*** End Patch\n";
        return streams(call("custom_tool_call", "apply_patch").put("input", patch));
    }

    public Model refuses(int status, String message) {
        return replies(aResponse()
                .withStatus(status)
                .withBody(Json.object()
                        .set("error", Json.object().put("message", message))
                        .toString()));
    }

    /** A workspace of ChatGPT that can pay for no more. {@code cause} is codex's name for why. */
    public Model runsOut(String cause) {
        return replies(aResponse()
                .withStatus(429)
                .withHeader("x-codex-rate-limit-reached-type", cause)
                .withBody("{\"error\":{\"type\":\"usage_limit_reached\",\"plan_type\":\"team\"}}"));
    }

    public Model lacksPlan() {
        return replies(aResponse().withStatus(429).withBody("{\"error\":{\"type\":\"usage_not_included\"}}"));
    }

    /** A rate limit whose text says when to try again. */
    public Model limits(String message) {
        return replies(
                aResponse().withHeader("Content-Type", "text/event-stream").withBody("""
event: response.failed
data: {"type":"response.failed","response":{"id":"r","error":{"code":"rate_limit_exceeded","message":"%s"}}}

""".formatted(message)));
    }

    /** A plan's usage limit, whose reset codex tells as a time of day. */
    public Model limitsUntil(Instant reset) {
        return replies(aResponse()
                .withStatus(429)
                .withBody("{\"error\":{\"type\":\"usage_limit_reached\",\"plan_type\":\"plus\",\"resets_at\":"
                        + reset.getEpochSecond() + "}}"));
    }

    public List<JsonNode> requests() {
        return script.requests();
    }

    /** For each request so far, the texts of the user's side of the conversation. */
    public List<List<String>> conversations() {
        return script.requests().stream()
                .map(request -> request.path("input")
                        .valueStream()
                        .filter(item -> item.path("role").asText().equals("user"))
                        .flatMap(item -> item.path("content").valueStream())
                        .map(part -> part.path("text").asText())
                        .toList())
                .toList();
    }

    /** The prompt that each request answered. */
    public List<String> prompts() {
        return conversations().stream()
                .map(texts -> texts.get(texts.size() - 1))
                .toList();
    }

    private ObjectNode call(String type, String tool) {
        return Json.object()
                .put("type", type)
                .put("call_id", "call_" + script.length())
                .put("name", tool);
    }

    private Model streams(ObjectNode item) {
        String events = """
                event: response.output_item.done
                data: {"type":"response.output_item.done","item":%s}

                event: response.completed
                data: {"type":"response.completed","response":{"id":"r","usage":{"input_tokens":100,"output_tokens":10,"total_tokens":110}}}

                """.formatted(item);
        return replies(
                aResponse().withHeader("Content-Type", "text/event-stream").withBody(events.getBytes(UTF_8)));
    }

    private Model replies(ResponseDefinitionBuilder response) {
        script.add(response);
        return this;
    }
}
