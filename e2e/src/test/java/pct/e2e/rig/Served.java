package pct.e2e.rig;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pct.system.state.Ids;
import pct.system.state.Json;

/** A running {@code pct serve}, and a client of it. */
public final class Served {
    public static final String ROUTE = "/v1/chat/completions";

    private static final HttpClient CLIENT = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            .build();
    private static final Pattern STARTED = Pattern.compile("serving (\\S+)/v1 with the token in (.*)\n");

    public final Call.Running running;

    private final Sandbox box;
    private final URI address;
    private final String token;

    public Served(Sandbox box) {
        this.box = box;
        running = box.pct("serve", "--port=0").start();
        Sandbox.eventually(() -> assertThat(running.errSoFar()).containsPattern(STARTED));
        MatchResult started =
                STARTED.matcher(running.errSoFar()).results().findFirst().orElseThrow();
        address = URI.create(started.group(1));
        token = Sandbox.read(Path.of(started.group(2))).strip();
    }

    /** A request's body with these messages of the user's. */
    public static ObjectNode body(String... texts) {
        ObjectNode body = Json.object().put("model", "sonnet");
        Stream.of(texts)
                .forEach(text -> body.withArray("messages")
                        .addObject()
                        .put("role", "user")
                        .put("content", text));
        return body;
    }

    public String say(String conversation, String text) {
        return ask(conversation, body(text)).join();
    }

    /** The reply, not streamed. */
    public CompletableFuture<String> ask(String conversation, JsonNode body) {
        return CLIENT.sendAsync(post(conversation, body.toString()).build(), BodyHandlers.ofString())
                .thenApply(response -> Json.parse(response.body())
                        .at("/choices/0/message/content")
                        .asText(response.body()));
    }

    /** The deltas of a streamed answer as they come. Closing it drops the request. */
    public Stream<JsonNode> stream(String conversation, ObjectNode body) {
        return CLIENT.sendAsync(
                        post(conversation, body.put("stream", true).toString()).build(), BodyHandlers.ofLines())
                .join()
                .body()
                .filter(line -> line.startsWith("data: {"))
                .map(line -> Json.parse(line.substring("data: ".length())).at("/choices/0/delta"));
    }

    public HttpRequest.Builder post(String conversation, String body) {
        return request(ROUTE).header("session_id", conversation).POST(HttpRequest.BodyPublishers.ofString(body));
    }

    public HttpRequest.Builder request(String path) {
        return HttpRequest.newBuilder(address.resolve(path))
                .timeout(Duration.ofMinutes(2))
                .header("Authorization", "Bearer " + token);
    }

    public static HttpResponse<String> send(HttpRequest.Builder request) {
        return CLIENT.sendAsync(request.build(), BodyHandlers.ofString()).join();
    }

    public List<String> windows() {
        return box.tmux("list-windows", "-t", "=openclaw-cc", "-F", "#{window_name}")
                .out()
                .lines()
                .toList();
    }

    public static String window(String conversation) {
        return "cc-" + Ids.of(conversation);
    }

    /** Presses keys in a conversation's window, as someone who has attached. */
    public void press(String conversation, String keys) {
        box.tmux("send-keys", "-t", target(conversation), keys).exits(0);
    }

    public String screen(String conversation) {
        return box.tmux("capture-pane", "-p", "-t", target(conversation)).out();
    }

    /** The process of Claude Code itself. */
    public ProcessHandle claude(String conversation) {
        String pane = box.tmux("list-panes", "-t", target(conversation), "-F", "#{pane_pid}")
                .exits(0)
                .out()
                .strip();
        return ProcessHandle.of(Long.parseLong(pane))
                .orElseThrow()
                .descendants()
                .filter(process -> process.info().command().orElse("").endsWith("/claude"))
                .findFirst()
                .orElseThrow();
    }

    private static String target(String conversation) {
        return "=openclaw-cc:" + window(conversation);
    }
}
