package pct.agents.acp;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import pct.agents.turn.Usage;
import pct.system.log.Lines;
import pct.system.state.Json;

/** Handles what an agent sends during a prompt: its updates, and its requests for permission. */
final class AgentMessages implements RpcConnection.Handler {
    private final Permissions permissions;
    private final Consumer<ObjectNode> events;
    private final Runnable cancel;
    private final BooleanSupplier isCancelled;
    private final Map<String, ToolCall> calls = new HashMap<>();
    private final Set<ToolCall> announced = new HashSet<>();
    private final TokenCount tokens = new TokenCount();
    private boolean endsOnRefusal;
    private volatile long lastHeard = System.nanoTime();
    private volatile boolean isInTool;

    AgentMessages(Permissions permissions, Consumer<ObjectNode> events, Runnable cancel, BooleanSupplier isCancelled) {
        this.permissions = permissions;
        this.events = events;
        this.cancel = cancel;
        this.isCancelled = isCancelled;
    }

    void beginPrompt() {
        lastHeard = System.nanoTime();
        endsOnRefusal = false;
    }

    void endPrompt(JsonNode result) {
        tokens.endPrompt(result).ifPresent(this::tell);
    }

    /** How long the agent has been waiting for its model. Any thread may ask. */
    Duration silence() {
        return isInTool ? Duration.ZERO : Duration.ofNanos(System.nanoTime() - lastHeard);
    }

    /** Whether the agent has said nothing since a request of its was refused. */
    boolean endsOnRefusal() {
        return endsOnRefusal;
    }

    @Override
    public Optional<JsonNode> handle(String method, JsonNode params) {
        lastHeard = System.nanoTime();
        if (method.equals("session/request_permission")) {
            return Optional.of(
                    Json.object().set("outcome", decide(callOf(params.path("toolCall")), params.path("options"))));
        }
        if (method.equals("session/update")) {
            update(params.path("update"));
            isInTool = !calls.isEmpty();
        }
        return Optional.empty();
    }

    private void update(JsonNode update) {
        tokens.update(update).ifPresent(this::tell);
        switch (update.path("sessionUpdate").asText()) {
            case "agent_message_chunk" -> {
                String text = update.at("/content/text").asText();
                endsOnRefusal &= text.isBlank();
                tell(ClientEvent.WORDS, text);
            }
            case "tool_call", "tool_call_update" -> {
                ToolCall call = callOf(update);
                if ((call.isRunning() && call.hasInput()) || call.hasEnded()) {
                    announce(call);
                }
                if (call.hasEnded()) {
                    tell(
                            ClientEvent.OUTPUT,
                            !isCancelled.getAsBoolean()
                                            && (call.hasFailed() || call.kind().equals("execute"))
                                    ? Lines.indentedEnd(call.output())
                                    : "");
                    calls.values().remove(call);
                    announced.remove(call);
                }
            }
            default -> {}
        }
    }

    private ObjectNode decide(ToolCall call, JsonNode options) {
        Optional<String> question = call.question(options).filter(any -> !isCancelled.getAsBoolean());
        if (question.isPresent()) {
            announced.add(call);
            tell(ClientEvent.QUESTION, question.get());
            cancel.run();
        }
        if (isCancelled.getAsBoolean()) {
            return Permissions.cancelled();
        }
        announce(call);
        Optional<ObjectNode> allowed =
                Permissions.selecting("allow_once", options).filter(any -> permissions.allow(call));
        endsOnRefusal = allowed.isEmpty();
        if (endsOnRefusal) {
            tell(ClientEvent.REFUSAL, call.action());
        }
        return allowed.or(() -> Permissions.selecting("reject_once", options)).orElseGet(Permissions::cancelled);
    }

    /** A request for permission may name no kind, which an earlier update of the same call has. */
    private ToolCall callOf(JsonNode message) {
        ToolCall call = calls.computeIfAbsent(message.path("toolCallId").asText(), id -> new ToolCall());
        call.update(message);
        return call;
    }

    private void announce(ToolCall call) {
        if (announced.add(call)) {
            tell(ClientEvent.ACTION, call.action());
        }
    }

    private void tell(Usage usage) {
        events.accept(ClientEvent.USAGE.json().setAll(usage.json()));
    }

    private void tell(ClientEvent kind, String text) {
        if (!text.isEmpty()) {
            events.accept(kind.json().put("text", text));
        }
    }
}
