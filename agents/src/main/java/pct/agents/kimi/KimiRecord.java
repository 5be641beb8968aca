package pct.agents.kimi;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import pct.agents.acp.SessionRecord;
import pct.agents.turn.Usage;
import pct.system.state.Json;

/** Kimi Code ends a turn that its model has refused as if it had succeeded, and reports no tokens. Its session's log has both. */
public final class KimiRecord implements SessionRecord {
    private static final String SEARCH = """
grep -hE '"type":"(usage.record|turn.ended)"' "${KIMI_CODE_HOME:-$HOME/.kimi-code}"/sessions/*/"$0"/agents/*/wire.jsonl
""";

    @Override
    public String agentName() {
        return "kimi";
    }

    @Override
    public Facts read(Turn turn) {
        List<JsonNode> events = turn.run()
                .apply(List.of("/bin/sh", "-c", SEARCH, turn.session()))
                .lines()
                .map(Json::parse)
                .filter(event -> event.path("time").asLong() >= turn.began().toEpochMilli())
                .toList();
        return new Facts(
                events.stream()
                        .filter(event -> event.has("usage"))
                        .map(event -> usage(event.path("usage")))
                        .reduce(Usage::plus),
                events.stream()
                        .filter(event -> event.has("reason")
                                && event.path("agentId").asText().equals("main"))
                        .reduce((earlier, later) -> later)
                        .filter(end -> end.path("reason").asText().equals("failed"))
                        .map(end -> end.at("/error/code").asText("failed") + ": "
                                + end.at("/error/message").asText()));
    }

    private static Usage usage(JsonNode counts) {
        long cached = counts.path("inputCacheRead").asLong();
        return new Usage(
                counts.path("inputOther").asLong()
                        + counts.path("inputCacheCreation").asLong()
                        + cached,
                cached,
                counts.path("output").asLong());
    }
}
