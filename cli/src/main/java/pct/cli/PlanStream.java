package pct.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Optional;
import pct.executor.store.Json;
import pct.router.Gate;
import pct.router.Router;
import pct.rules.error.PctException;

/** {@code route --parse-only --stream}: one plan for each line of input, whatever is wrong with that line. */
final class PlanStream {
    /** Room for the longest message with every character escaped. */
    private static final int MAX_LINE_BYTES = 7 * Router.MAX_MESSAGE_BYTES;

    private final Wiring wiring;
    private final Console console;
    private final Asking defaults;

    PlanStream(Wiring wiring, Asking defaults) {
        this.wiring = wiring;
        this.console = wiring.console();
        this.defaults = defaults;
    }

    void run() {
        InputStream in = new BufferedInputStream(console.in());
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        try {
            boolean waited = true;
            for (int next = in.read(); next >= 0 || line.size() > 0; next = in.read()) {
                if (next < 0 || next == '\n') {
                    ObjectNode answer = answer(line, waited);
                    line.reset();
                    // Before the answer, to which a caller may reply at once.
                    waited = in.available() == 0;
                    console.result(answer);
                } else if (line.size() <= MAX_LINE_BYTES) {
                    line.write(next);
                }
            }
        } catch (IOException e) {
            throw PctException.cannot("read", Path.of("/dev/stdin"), e);
        }
    }

    /** After a wait for input, there may be new projects and rules. */
    private ObjectNode answer(ByteArrayOutputStream line, boolean waited) {
        try {
            if (waited) {
                wiring.refresh();
            }
            if (line.size() > MAX_LINE_BYTES) {
                throw Router.tooLong();
            }
            return plan(Json.parse(line.toByteArray()));
        } catch (RuntimeException problem) {
            return ErrorPrinter.refusal(PctException.from(problem));
        }
    }

    private ObjectNode plan(JsonNode request) {
        if (!request.path("message").isTextual()) {
            throw PctException.badInput(
                    "Each line must be a JSON object in UTF-8, such as {\"message\": \"fix the login\"}.");
        }
        JsonNode toggle = request.path("autoCodeRouting");
        Asking asking = new Asking(
                !toggle.isBoolean() ? defaults.gate() : toggle.asBoolean() ? Gate.ROUTING_ON : Gate.ROUTING_OFF,
                Optional.of(request)
                        .filter(it -> it.hasNonNull("conversation"))
                        .map(it -> it.get("conversation").asText())
                        .or(defaults::conversation),
                defaults.project().filter(name -> !request.hasNonNull("defaultProject")),
                Optional.ofNullable(request.path("defaultProject").textValue()).or(defaults::defaultProject));
        return asking.json(asking.plan(request.path("message").asText(), wiring), wiring);
    }
}
