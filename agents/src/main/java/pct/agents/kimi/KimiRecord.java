package pct.agents.kimi;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import pct.agents.acp.SessionRecord;
import pct.agents.turn.Usage;
import pct.rules.config.Environment;
import pct.system.log.LineFollower;
import pct.system.state.Json;
import pct.system.state.PrivateFiles;

/** Kimi Code ends a turn that its model has refused as if it had succeeded, and reports no tokens. Its session's log has both. */
public final class KimiRecord implements SessionRecord {
    @Override
    public String agentName() {
        return "kimi";
    }

    @Override
    public Facts read(Turn turn) {
        Environment environment = new Environment(
                turn.agent().variables(), turn.agent().folder(), turn.agent().umask());
        Path home = environment
                .get("KIMI_CODE_HOME")
                .map(Path::of)
                .orElse(environment.home().resolve(".kimi-code"));
        List<JsonNode> events = new ArrayList<>();
        PrivateFiles.list(home.resolve("sessions")).stream()
                .flatMap(project ->
                        PrivateFiles.list(project.resolve(turn.session()).resolve("agents")).stream())
                .map(agent -> agent.resolve("wire.jsonl"))
                .filter(Files::isRegularFile)
                .forEach(log -> new LineFollower().readNew(log, line -> {
                    JsonNode event = Json.parse(line);
                    if (event.path("type").asText().matches("usage\\.record|turn\\.ended")
                            && event.path("time").asLong() >= turn.began().toEpochMilli()) {
                        events.add(event);
                    }
                }));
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
