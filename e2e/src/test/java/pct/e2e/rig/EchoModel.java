package pct.e2e.rig;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.github.tomakehurst.wiremock.WireMockServer;
import com.github.tomakehurst.wiremock.client.WireMock;
import com.github.tomakehurst.wiremock.core.WireMockConfiguration;
import com.github.tomakehurst.wiremock.extension.ResponseDefinitionTransformerV2;
import com.github.tomakehurst.wiremock.http.ResponseDefinition;
import com.github.tomakehurst.wiremock.stubbing.ServeEvent;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pct.system.state.Ids;
import pct.system.state.Json;

/**
 * WireMock on loopback behind the real interactive Claude Code. It echoes a message, unless that says RECALL, REFUSE,
 * {@code SAY text}, or in each line {@code USE tool json}. One that says HOLD is answered after {@link #release}.
 */
public final class EchoModel implements ResponseDefinitionTransformerV2 {
    private static final Pattern USE = Pattern.compile("USE (\\w+) (\\{.*})");

    private final Sandbox box;
    private final List<JsonNode> requests = new CopyOnWriteArrayList<>();
    private final CompletableFuture<Void> released = new CompletableFuture<>();

    public EchoModel(Sandbox box) {
        this.box = box;
        WireMockServer server = new WireMockServer(WireMockConfiguration.options()
                .bindAddress("127.0.0.1")
                .dynamicPort()
                .gzipDisabled(true)
                .disableRequestJournal()
                .extensions(this));
        server.start();
        box.onClose(this::release);
        box.onClose(server::stop);
        server.stubFor(WireMock.any(WireMock.anyUrl()).willReturn(WireMock.ok()));
        ClaudeApi.install(box, server.port());
        // With the first-run questions open, Claude Code would call its maker's host.
        ObjectNode answers = Json.object().put("hasCompletedOnboarding", true);
        answers.putObject("customApiKeyResponses")
                .putArray("approved")
                .add(ClaudeApi.KEY.substring(ClaudeApi.KEY.length() - 20));
        answers.putObject("projects").putObject(workspace().toString()).put("hasTrustDialogAccepted", true);
        Json.write(box.root.resolve("claude/.claude.json"), answers);
    }

    /** The default working directory, which is trusted. */
    public Path workspace() {
        return box.state().resolve("conversations/workspace");
    }

    /** The folder of a chat by its session id without OpenClaw's number. */
    public Path folderOf(String chat) {
        return workspace().resolve("pct-chats").resolve(Ids.of(chat));
    }

    public void release() {
        released.complete(null);
    }

    /** Those of turns, and not those for a title. */
    public List<JsonNode> requests() {
        return requests;
    }

    public JsonNode lastRequest() {
        return requests.get(requests.size() - 1);
    }

    /** The newest message of each request, as the model has got it. */
    public List<String> prompts() {
        return requests.stream().map(EchoModel::prompt).toList();
    }

    public void awaitPrompts(int count) {
        Sandbox.eventually(() -> assertThat(prompts()).hasSize(count));
    }

    public List<String> lastResults() {
        return results(lastRequest());
    }

    @Override
    public String getName() {
        return "echo";
    }

    @Override
    public ResponseDefinition transform(ServeEvent event) {
        JsonNode request = Json.parse(event.getRequest().getBody());
        if (request.path("tools").isEmpty()) {
            return ClaudeApi.message(List.of(ClaudeApi.text("a title"))).build();
        }
        requests.add(request);
        String prompt = prompt(request);
        if (prompt.contains("HOLD")) {
            released.join();
        }
        return (prompt.equals("REFUSE")
                        ? ClaudeApi.refusal(401, "authentication_error", "invalid x-api-key")
                        : ClaudeApi.message(answer(request, prompt)))
                .build();
    }

    private static List<ClaudeApi.Block> answer(JsonNode request, String prompt) {
        if (!results(request).isEmpty()) {
            return List.of(ClaudeApi.text("results: " + results(request).size()), ClaudeApi.text("That is all."));
        }
        if (prompt.startsWith("USE ")) {
            return Stream.concat(
                            Stream.of(ClaudeApi.text("Let me see.")),
                            USE.matcher(prompt)
                                    .results()
                                    .map(use -> ClaudeApi.use(use.group(1), Json.parse(use.group(2)))))
                    .toList();
        }
        long images = newBlocks(request)
                .filter(block -> block.path("type").asText().equals("image"))
                .count();
        return List.of(ClaudeApi.text(
                prompt.equals("RECALL")
                        ? "recall: " + String.join(", ", said(request))
                        : prompt.startsWith("SAY ")
                                ? prompt.substring(4)
                                : "echo: " + prompt.replaceAll("\n@\\.openclaw-images/\\S+", "")
                                        + (images > 0 ? " with " + images + " images" : "")));
    }

    private static String prompt(JsonNode request) {
        return said(request).stream().reduce((earlier, later) -> later).orElse("");
    }

    private static List<String> said(JsonNode request) {
        return request.path("messages")
                .valueStream()
                .flatMap(EchoModel::blocks)
                .map(block -> block.path("text").asText(block.asText()))
                .filter(text -> text.startsWith("User: "))
                .map(text -> text.substring("User: ".length()).stripTrailing())
                .toList();
    }

    private static List<String> results(JsonNode request) {
        return newBlocks(request)
                .filter(block -> block.has("tool_use_id"))
                .map(block ->
                        block.at("/content/0/text").asText(block.path("content").asText()))
                .toList();
    }

    private static Stream<JsonNode> newBlocks(JsonNode request) {
        List<JsonNode> messages = request.path("messages").valueStream().toList();
        int answered = messages.stream()
                .map(message -> message.path("role").asText())
                .toList()
                .lastIndexOf("assistant");
        return messages.stream().skip(answered + 1).flatMap(EchoModel::blocks);
    }

    private static Stream<JsonNode> blocks(JsonNode message) {
        return message.path("content").isArray()
                ? message.path("content").valueStream()
                : Stream.of(message.path("content"));
    }
}
