package pct.agents.acp;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;
import pct.agents.turn.Usage;

/**
 * The tokens of one turn. Version 1 of the protocol has no settled place for them, so there are three counts, each of which may
 * be missing or too low. The highest is taken.
 */
final class TokenCount {
    private Usage ofModelCalls = Usage.NONE;
    private Usage ofResults = Usage.NONE;
    private Usage ofContexts = Usage.NONE;
    private long lastContext;

    /** Returns the new total, if the update has a count. */
    Optional<Usage> update(JsonNode update) {
        if (update.at("/_meta/usage").isObject()) {
            ofModelCalls = ofModelCalls.plus(read(update.at("/_meta/usage")));
            return total();
        }
        long context = update.path("used").asLong();
        if (update.path("sessionUpdate").asText().equals("usage_update") && context != lastContext) {
            // The model has read a context of this size at least once.
            ofContexts = ofContexts.plus(new Usage(context, 0, 0));
            lastContext = context;
            return total();
        }
        return Optional.empty();
    }

    Optional<Usage> endPrompt(JsonNode result) {
        ofResults = ofResults.plus(read(result.path("usage")));
        return total();
    }

    private Optional<Usage> total() {
        return Stream.of(ofModelCalls, ofResults, ofContexts)
                .max(Comparator.comparingLong(Usage::total))
                .filter(usage -> usage.total() > 0);
    }

    /** Agents differ on whether the input includes the cached tokens, and agree on the total. */
    private static Usage read(JsonNode counts) {
        long output = counts.path("outputTokens").asLong();
        return new Usage(
                Math.max(
                        counts.path("inputTokens").asLong(),
                        counts.path("totalTokens").asLong() - output),
                counts.path("cachedReadTokens").asLong(),
                output);
    }
}
