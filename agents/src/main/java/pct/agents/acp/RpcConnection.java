package pct.agents.acp;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Stream;
import pct.rules.config.Quantities;
import pct.system.state.Json;

/** JSON-RPC with one message on each line. The agent's own messages are handled while a call waits for its answer. */
final class RpcConnection {
    private static final int METHOD_NOT_FOUND = -32601;

    private final BlockingQueue<JsonNode> received = new LinkedBlockingQueue<>();
    private final Consumer<String> out;
    private int lastId;

    /** Gets each request or notification, and gives the result of a request that it knows. */
    interface Handler {
        Optional<JsonNode> handle(String method, JsonNode params);
    }

    /** A call that has no result. */
    static final class Failure extends Exception {
        static final int NO_ANSWER = 0;
        private static final long serialVersionUID = 1;

        final int code;
        final String text;

        Failure(int code, String message) {
            super(message);
            this.code = code;
            this.text = message;
        }
    }

    RpcConnection(Consumer<String> out) {
        this.out = out;
    }

    /** Takes a line from the agent, on any thread. Returns false if it is no message. */
    boolean receive(String line) {
        JsonNode message = Json.parse(line);
        return (message.has("id") || message.has("method")) && received.add(message);
    }

    /** Notes that no answer is to be expected any more. */
    void end() {
        received.add(MissingNode.getInstance());
    }

    JsonNode call(String method, ObjectNode params, Duration limit, Handler handler)
            throws Failure, InterruptedException {
        int id = ++lastId;
        send(Json.object().put("id", id).put("method", method).set("params", params));
        long deadline = System.nanoTime() + limit.toNanos();
        while (true) {
            JsonNode message = received.poll(deadline - System.nanoTime(), TimeUnit.NANOSECONDS);
            if (message == null) {
                throw new Failure(Failure.NO_ANSWER, "no answer to " + method + " in " + Quantities.format(limit));
            }
            if (message.isMissingNode()) {
                end();
                throw new Failure(Failure.NO_ANSWER, "");
            }
            // The agent numbers its own requests, so an id alone does not make an answer.
            if (message.has("method")) {
                serve(message, handler);
            } else if (message.path("id").asInt() == id) {
                return resultOf(message);
            }
        }
    }

    void announce(String method, ObjectNode params) {
        send(Json.object().put("method", method).set("params", params));
    }

    private void serve(JsonNode message, Handler handler) {
        Optional<JsonNode> result = handler.handle(message.path("method").asText(), message.path("params"));
        if (message.has("id")) {
            ObjectNode answer = Json.object().set("id", message.path("id"));
            send(
                    result.isPresent()
                            ? answer.set("result", result.get())
                            : answer.set(
                                    "error",
                                    Json.object().put("code", METHOD_NOT_FOUND).put("message", "Method not found")));
        }
    }

    /** Agents put the cause into the error's message, or somewhere in its data. */
    private static JsonNode resultOf(JsonNode answer) throws Failure {
        if (!answer.hasNonNull("error")) {
            return answer.path("result");
        }
        JsonNode error = answer.path("error");
        throw new Failure(
                error.path("code").asInt(-1),
                Stream.of(
                                error.path("message"),
                                error.path("data"),
                                error.at("/data/details"),
                                error.at("/data/message"),
                                error.at("/data/error"))
                        .filter(JsonNode::isTextual)
                        .map(JsonNode::asText)
                        .distinct()
                        .collect(joining(": ")));
    }

    private void send(ObjectNode message) {
        out.accept(Json.line(message.put("jsonrpc", "2.0")));
    }
}
