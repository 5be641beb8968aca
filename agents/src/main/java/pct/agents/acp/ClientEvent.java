package pct.agents.acp;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Optional;
import java.util.stream.Stream;
import pct.system.state.Json;

/** The kinds of line that the {@link AcpClient} prints. Most have a {@code text}. */
enum ClientEvent {
    /** The session has the {@code id}. */
    THREAD,
    /** A piece of the agent's message. */
    WORDS,
    /** A tool has begun. */
    ACTION,
    /** What a command has printed, or why a tool has failed. */
    OUTPUT,
    /** An action that was not permitted. */
    REFUSAL,
    /** A question that only the user can answer. */
    QUESTION,
    NOTICE,
    /** The model has been silent for longer than the order allows. */
    STALL,
    /** The tokens of this turn so far. */
    USAGE,
    /** The agent's error, with its {@code code}. */
    FAILURE,
    /** The turn is over, for a {@code stopReason}. */
    END;

    static Optional<ClientEvent> of(JsonNode line) {
        return Stream.of(values())
                .filter(kind -> kind.name().equals(line.path("event").asText()))
                .findFirst();
    }

    static ObjectNode failure(int code, String text) {
        return FAILURE.json().put("code", code).put("text", text);
    }

    ObjectNode json() {
        return Json.object().put("event", name());
    }
}
