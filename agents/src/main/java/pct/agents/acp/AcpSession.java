package pct.agents.acp;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import pct.rules.config.Quantities;
import pct.rules.error.FileAction;
import pct.system.state.Json;

/** The client's side of one turn: the handshake, the thread, and the prompt. */
final class AcpSession {
    private static final int VERSION = 1;
    private static final Duration HANDSHAKE_LIMIT = Duration.ofMinutes(2);

    /** The window enforces the task's own limit. */
    private static final Duration NO_LIMIT = Duration.ofDays(3_650);

    private static final int MAX_PROMPTS = 4;
    private static final int CANCEL_SECONDS = 3;
    private static final RpcConnection.Handler IGNORING = (method, params) -> Optional.empty();

    private final TurnOrder order;
    private final RpcConnection agent;
    private final Consumer<ObjectNode> events;
    private final AgentMessages messages;
    private volatile Optional<String> session = Optional.empty();
    private volatile boolean isCancelled;
    private String agentName = "";
    private volatile long minutesTold;
    private volatile boolean hasEnded;

    AcpSession(TurnOrder order, RpcConnection agent, Consumer<ObjectNode> events) {
        this.order = order;
        this.agent = agent;
        this.events = events;
        this.messages = new AgentMessages(order.permissions(), events, this::cancel, () -> isCancelled);
    }

    Optional<RpcConnection.Failure> run() throws InterruptedException {
        try {
            JsonNode capabilities = initialize();
            if (order.prompt().isEmpty() && !order.permissions().isConfined()) {
                return Optional.empty();
            }
            String id = open(capabilities);
            session = Optional.of(id);
            events.accept(ClientEvent.THREAD.json().put("id", id));
            if (!order.prompt().isEmpty()) {
                prompt(id, capabilities.at("/promptCapabilities/image").asBoolean() ? order.images() : List.of());
            }
            return Optional.empty();
        } catch (RpcConnection.Failure failure) {
            return Optional.of(failure);
        } finally {
            hasEnded = true;
        }
    }

    Optional<String> id() {
        return session;
    }

    /** As the agent gives it in the handshake. */
    String agentName() {
        return agentName;
    }

    /** Any thread may call it. Returns whether there is a turn to cancel. */
    boolean cancel() {
        isCancelled = true;
        session.ifPresent(id -> agent.announce("session/cancel", Json.object().put("sessionId", id)));
        CompletableFuture.delayedExecutor(CANCEL_SECONDS, TimeUnit.SECONDS).execute(agent::end);
        return session.isPresent();
    }

    private JsonNode initialize() throws RpcConnection.Failure, InterruptedException {
        ObjectNode params = Json.object().put("protocolVersion", VERSION);
        params.putObject("clientCapabilities")
                .put("terminal", false)
                .putObject("fs")
                .put("readTextFile", false)
                .put("writeTextFile", false);
        params.putObject("clientInfo").put("name", "pct").put("version", "2");
        JsonNode answer = agent.call("initialize", params, HANDSHAKE_LIMIT, IGNORING);
        if (answer.path("protocolVersion").asInt() != VERSION) {
            throw new RpcConnection.Failure(
                    RpcConnection.Failure.NO_ANSWER,
                    "it speaks version " + answer.path("protocolVersion").asText("?")
                            + " of ACP, and pct speaks version " + VERSION);
        }
        agentName = answer.at("/agentInfo/name").asText();
        return answer.path("agentCapabilities");
    }

    /** Loading a session replays it, and none of that belongs to this turn. */
    private String open(JsonNode capabilities) throws RpcConnection.Failure, InterruptedException {
        ObjectNode params = Json.object().put("cwd", order.agent().folder().toString());
        params.putArray("mcpServers");
        boolean canResume = capabilities.path("sessionCapabilities").hasNonNull("resume");
        if (order.thread().isPresent()
                && (canResume || capabilities.path("loadSession").asBoolean())) {
            try {
                agent.call(
                        canResume ? "session/resume" : "session/load",
                        params.deepCopy().put("sessionId", order.thread().get()),
                        HANDSHAKE_LIMIT,
                        IGNORING);
                return order.thread().get();
            } catch (RpcConnection.Failure failure) {
                // Every prompt repeats the task, so a new thread will do.
                events.accept(ClientEvent.NOTICE.json().put("text", failure.text));
            }
        }
        return agent.call("session/new", params, HANDSHAKE_LIMIT, IGNORING)
                .path("sessionId")
                .asText();
    }

    /** Some agents end their turn at a refused permission, with the task undone and nothing said. */
    private void prompt(String id, List<Path> images) throws RpcConnection.Failure, InterruptedException {
        watchSilence();
        String stopReason = ask(id, order.prompt(), images);
        for (int count = 1; count < MAX_PROMPTS && messages.endsOnRefusal() && !isCancelled; count++) {
            stopReason = ask(id, order.afterRefusal(), List.of());
        }
        events.accept(ClientEvent.END.json().put("stopReason", stopReason));
    }

    private void watchSilence() {
        CompletableFuture.delayedExecutor(1, TimeUnit.SECONDS).execute(() -> {
            Duration silence = messages.silence();
            if (silence.toMinutes() > minutesTold) {
                events.accept(ClientEvent.NOTICE
                        .json()
                        .put("text", "no word from the model for " + silence.toMinutes() + "m"));
            }
            minutesTold = silence.toMinutes();
            if (!hasEnded
                    && order.patience()
                            .filter(limit -> silence.compareTo(limit) > 0)
                            .isPresent()) {
                events.accept(ClientEvent.STALL.json().put("text", Quantities.format(silence)));
                cancel();
            } else if (!isCancelled && !hasEnded) {
                watchSilence();
            }
        });
    }

    private String ask(String id, String text, List<Path> images) throws RpcConnection.Failure, InterruptedException {
        ObjectNode params = Json.object().put("sessionId", id);
        ArrayNode blocks = params.putArray("prompt");
        blocks.addObject().put("type", "text").put("text", text);
        images.forEach(image -> blocks.add(block(image)));
        messages.beginPrompt();
        JsonNode result = agent.call("session/prompt", params, NO_LIMIT, messages);
        messages.endPrompt(result);
        return result.path("stopReason").asText();
    }

    private static ObjectNode block(Path image) {
        try {
            return Json.object()
                    .put("type", "image")
                    .put(
                            "mimeType",
                            "image/"
                                    + image.toString()
                                            .replaceFirst("(?s).*\\.", "")
                                            .replace("jpg", "jpeg"))
                    .put("data", Base64.getEncoder().encodeToString(Files.readAllBytes(image)));
        } catch (IOException e) {
            throw FileAction.READ.failure(image, e);
        }
    }
}
