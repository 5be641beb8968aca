package pct.agents.turn;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import pct.system.state.Json;

/** Tokens, as an agent counts them. */
public record Usage(long inputTokens, long cachedInputTokens, long outputTokens) {
    public static final Usage NONE = new Usage(0, 0, 0);

    public static Usage of(JsonNode json) {
        return new Usage(
                json.path("inputTokens").asLong(),
                json.path("cachedInputTokens").asLong(),
                json.path("outputTokens").asLong());
    }

    public ObjectNode json() {
        return Json.object()
                .put("inputTokens", inputTokens)
                .put("cachedInputTokens", cachedInputTokens)
                .put("outputTokens", outputTokens);
    }

    /** The cached tokens are among those of the input. */
    public long total() {
        return inputTokens + outputTokens;
    }

    public Usage plus(Usage other) {
        return new Usage(
                inputTokens + other.inputTokens,
                cachedInputTokens + other.cachedInputTokens,
                outputTokens + other.outputTokens);
    }

    /** The increase since an earlier count. A count that has fallen was restarted from zero. */
    public Usage since(Usage earlier) {
        return inputTokens < earlier.inputTokens
                ? this
                : new Usage(
                        inputTokens - earlier.inputTokens,
                        cachedInputTokens - earlier.cachedInputTokens,
                        outputTokens - earlier.outputTokens);
    }
}
