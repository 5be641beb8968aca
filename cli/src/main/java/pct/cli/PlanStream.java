package pct.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Optional;
import pct.executor.report.PlanJson;
import pct.executor.store.Json;
import pct.router.Gate;
import pct.router.Plan;
import pct.router.Router;
import pct.rules.error.PctException;

/** {@code route --parse-only --stream}: one plan for each line of input, whatever is wrong with that line. */
final class PlanStream {
    /** Room for the longest message with every character escaped. */
    private static final int MAX_LINE_BYTES = 7 * Router.MAX_MESSAGE_BYTES;

    private final Console console;
    private final Router router;
    private final Router inConversation;
    private final Optional<String> project;

    PlanStream(Wiring wiring, Optional<String> project) {
        this.console = wiring.console();
        this.router = wiring.router();
        this.inConversation = new Router(wiring.rules(), wiring.projects().withNoCurrent());
        this.project = project;
    }

    void run() {
        InputStream in = new BufferedInputStream(console.in());
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        try {
            for (int next = in.read(); next >= 0 || line.size() > 0; next = in.read()) {
                if (next < 0 || next == '\n') {
                    console.result(answer(line));
                    line.reset();
                } else if (line.size() <= MAX_LINE_BYTES) {
                    line.write(next);
                }
            }
        } catch (IOException e) {
            throw PctException.cannot("read", Path.of("/dev/stdin"), e);
        }
    }

    private ObjectNode answer(ByteArrayOutputStream line) {
        try {
            if (line.size() > MAX_LINE_BYTES) {
                throw Router.tooLong();
            }
            return PlanJson.shown(plan(Json.parse(line.toByteArray())));
        } catch (RuntimeException problem) {
            return ErrorPrinter.refusal(PctException.from(problem));
        }
    }

    private Plan plan(JsonNode request) {
        if (!request.path("message").isTextual()) {
            throw PctException.badInput(
                    "Each line must be a JSON object in UTF-8, such as {\"message\": \"fix the login\"}.");
        }
        JsonNode toggle = request.path("autoCodeRouting");
        Gate gate = !toggle.isBoolean() ? Gate.PARSE_ONLY : toggle.asBoolean() ? Gate.ROUTING_ON : Gate.ROUTING_OFF;
        return (request.hasNonNull("conversation") ? inConversation : router)
                .route(
                        request.path("message").asText(),
                        gate,
                        Optional.ofNullable(request.path("defaultProject").textValue())
                                .or(() -> project));
    }
}
