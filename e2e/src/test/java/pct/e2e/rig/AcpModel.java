package pct.e2e.rig;

import static com.github.tomakehurst.wiremock.client.WireMock.aResponse;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.github.tomakehurst.wiremock.client.ResponseDefinitionBuilder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import pct.system.process.ShellWords;
import pct.system.state.Json;
import pct.system.state.PrivateFiles;

/** WireMock on loopback in the place of the model, behind a real ACP agent. It gives its replies in order. */
public final class AcpModel {
    private static final Path TOOLS = Sandbox.CHECKOUT.resolve("tools");

    private final Kind kind;
    private final Script script;

    /** A pinned agent from {@code tools/acp}, with the names of its tools. */
    public enum Kind {
        QWEN("run_shell_command", "write_file", "file_path"),
        KIMI("Bash", "Write", "path"),
        OPENCODE("bash", "write", "filePath");

        private final String shell;
        private final String write;
        private final String pathKey;

        Kind(String shell, String write, String pathKey) {
            this.shell = shell;
            this.write = write;
            this.pathKey = pathKey;
        }

        public String agent() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public AcpModel(Sandbox sandbox, Kind kind) {
        this.kind = kind;
        this.script = new Script(sandbox, "/v1/chat/completions");
        script.onSideRequests(stream(Json.object().put("content", "A title"), "stop"));
        String url = "http://127.0.0.1:" + script.port() + "/v1";
        switch (kind) {
            case QWEN -> installQwen(sandbox, url);
            case KIMI -> installKimi(sandbox, url);
            case OPENCODE -> installOpenCode(sandbox, url);
        }
    }

    /** Ends the turn with a message. */
    public AcpModel says(String text) {
        script.add(stream(Json.object().put("content", text), "stop"));
        return this;
    }

    public AcpModel runs(String command) {
        return uses(kind.shell, Json.object().put("command", command).put("description", "A command"));
    }

    /** Qwen takes only an absolute path. */
    public AcpModel writes(Path file, String text) {
        return uses(kind.write, Json.object().put(kind.pathKey, file.toString()).put("content", text));
    }

    public AcpModel uses(String tool, JsonNode input) {
        ObjectNode delta = Json.object();
        delta.putArray("tool_calls")
                .addObject()
                .put("index", 0)
                .put("id", "call_" + script.length())
                .put("type", "function")
                .putObject("function")
                .put("name", tool)
                .put("arguments", input.toString());
        script.add(stream(delta, "tool_calls"));
        return this;
    }

    /** From the script's end on. */
    public AcpModel keepsRefusing(int status, String message) {
        script.afterwards(aResponse()
                .withStatus(status)
                .withHeader("Content-Type", "application/json")
                .withBody(Json.object()
                        .set("error", Json.object().put("message", message))
                        .toString()
                        .getBytes(UTF_8)));
        return this;
    }

    /** The messages of each request that offered tools, as JSON. */
    public List<String> requests() {
        return script.requests().stream()
                .filter(request -> !request.path("tools").isEmpty())
                .map(request -> request.path("messages").toString())
                .toList();
    }

    private static ResponseDefinitionBuilder stream(ObjectNode delta, String finish) {
        String events = """
                data: {"id":"c","object":"chat.completion.chunk","created":1,"model":"mock","choices":[{"index":0,"delta":%s}]}

                data: {"id":"c","object":"chat.completion.chunk","created":1,"model":"mock","choices":[{"index":0,"delta":{},"finish_reason":"%s"}],"usage":{"prompt_tokens":100,"completion_tokens":10,"total_tokens":110}}

                data: [DONE]

                """.formatted(delta.put("role", "assistant"), finish);
        return aResponse().withHeader("Content-Type", "text/event-stream").withBody(events.getBytes(UTF_8));
    }

    private static void installQwen(Sandbox sandbox, String url) {
        onNode(sandbox, "qwen");
        sandbox.set("OPENAI_BASE_URL", url);
        sandbox.set("OPENAI_API_KEY", "dummy-key");
        sandbox.set("OPENAI_MODEL", "qwen3-vl-plus");
        sandbox.set("QWEN_CODE_DISABLE_PRECONNECT", "1");
        Sandbox.write(sandbox.home.resolve(".qwen/settings.json"), """
                {"security": {"auth": {"selectedType": "openai"}}, "general": {"enableAutoUpdate": false},
                 "privacy": {"usageStatisticsEnabled": false}, "telemetry": {"enabled": false}, "ui": {"enableFollowupSuggestions": false},
                 "memory": {"enableManagedAutoMemory": false, "enableManagedAutoDream": false, "enableAutoSkill": false}}
                """);
    }

    private static void installKimi(Sandbox sandbox, String url) {
        onNode(sandbox, "kimi");
        Map.of(
                        "KIMI_MODEL_NAME", "mock",
                        "KIMI_MODEL_API_KEY", "dummy-key",
                        "KIMI_MODEL_BASE_URL", url,
                        "KIMI_MODEL_PROVIDER_TYPE", "openai",
                        "KIMI_DISABLE_TELEMETRY", "1",
                        "KIMI_CODE_NO_AUTO_UPDATE", "1",
                        "KIMI_CODE_MODEL_CATALOG_REFRESH_ON_START", "0",
                        "KIMI_CODE_MODEL_CATALOG_REFRESH_INTERVAL_MS", "0")
                .forEach(sandbox::set);
    }

    private static void installOpenCode(Sandbox sandbox, String url) {
        Path program = PrivateFiles.list(TOOLS.resolve("acp/node_modules")).stream()
                .map(folder -> folder.resolve("bin/opencode"))
                .filter(Files::exists)
                .findFirst()
                .orElseThrow(() -> new AssertionError("The pinned OpenCode is missing. ./test.sh installs it."));
        start(sandbox, "opencode", program);
        // It wants to write into this folder.
        Sandbox.write(
                sandbox.home.resolve(".config/opencode/opencode.jsonc"),
                "{\"$schema\": \"https://opencode.ai/config.json\"}");
        Sandbox.write(sandbox.home.resolve(".secrets/key"), "dummy-key");
        sandbox.set("OPENCODE_PURE", "1");
        sandbox.set("npm_config_offline", "true");
        Stream.of(
                        "AUTOUPDATE",
                        "MODELS_FETCH",
                        "DEFAULT_PLUGINS",
                        "LSP_DOWNLOAD",
                        "CLAUDE_CODE",
                        "EXTERNAL_SKILLS",
                        "PROJECT_CONFIG")
                .forEach(name -> sandbox.set("OPENCODE_DISABLE_" + name, "1"));
        sandbox.set("OPENCODE_CONFIG_CONTENT", """
                {"provider": {"mock": {"npm": "@ai-sdk/openai-compatible", "options": {"baseURL": "%s", "apiKey": "{file:~/.secrets/key}"},
                   "models": {"mock": {"modalities": {"input": ["text", "image"], "output": ["text"]}}}}},
                 "model": "mock/mock", "small_model": "mock/mock", "enabled_providers": ["mock"], "share": "disabled",
                 "permission": {"edit": "ask", "bash": "ask"}}
                """.formatted(url));
    }

    private static void onNode(Sandbox sandbox, String name) {
        Path program = TOOLS.resolve("acp/node_modules/.bin/" + name);
        assertThat(program).as("the pinned agent, which ./test.sh installs").exists();
        start(sandbox, name, TOOLS.resolve("openclaw/node/bin/node"), program);
    }

    private static void start(Sandbox sandbox, String name, Path... command) {
        sandbox.set("PCT_TEST_TOOLS", TOOLS.toString());
        sandbox.program(
                name,
                "exec " + ShellWords.join(Stream.of(command).map(Path::toString).toList()) + " \"$@\"");
    }
}
