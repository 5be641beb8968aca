package pct.openclaw.provider;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import pct.openclaw.OpenClaw;
import pct.rules.error.PctException;
import pct.system.state.Json;

/** The gateway's scheduled jobs. Its tool for them cannot be called from outside a turn, but its methods can. */
record Cron(OpenClaw openClaw) {
    JsonNode manage(JsonNode given) {
        String action = given.path("action").asText();
        return switch (action) {
            case "add" -> openClaw.call("cron.add", job(given));
            case "remove", "run" ->
                openClaw.call("cron." + action, Json.object().put("id", idOf(required(given, "name"))));
            case "status" -> openClaw.call("cron.status", Json.object());
            default -> list();
        };
    }

    private JsonNode list() {
        return openClaw.call("cron.list", Json.object().put("includeDisabled", true));
    }

    private static JsonNode job(JsonNode given) {
        ObjectNode job = Json.object().put("name", required(given, "name")).put("sessionTarget", "isolated");
        String schedule = required(given, "schedule");
        boolean once = schedule.matches("\\d{4}-\\d\\d-\\d\\dT.*");
        job.putObject("schedule").put("kind", once ? "at" : "cron").put(once ? "at" : "expr", schedule);
        job.putObject("payload").put("kind", "agentTurn").put("message", required(given, "command"));
        if (given.has("chatId") || given.has("channel")) {
            job.putObject("delivery")
                    .put("mode", "announce")
                    .put("channel", required(given, "channel"))
                    .put("to", required(given, "chatId"));
        }
        return job;
    }

    private String idOf(String name) {
        List<String> ids = list().path("jobs")
                .valueStream()
                .filter(job -> job.path("name").asText().equals(name))
                .map(job -> job.path("id").asText())
                .toList();
        if (ids.size() > 1) {
            throw PctException.badInput("provider.ambiguousJob", String.join(", ", ids));
        }
        return ids.isEmpty() ? name : ids.get(0);
    }

    private static String required(JsonNode given, String key) {
        if (given.path(key).asText().isBlank()) {
            throw PctException.badInput(
                    "provider.missingJobArgument", given.path("action").asText(), key);
        }
        return given.path(key).asText();
    }
}
