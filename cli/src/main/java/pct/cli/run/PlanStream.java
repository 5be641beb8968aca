package pct.cli.run;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Optional;
import pct.cli.print.Console;
import pct.cli.print.ErrorPrinter;
import pct.executor.Planner;
import pct.executor.RunService;
import pct.openclaw.FollowUpFinder;
import pct.router.Gate;
import pct.router.Plan;
import pct.router.Router;
import pct.router.Trigger;
import pct.rules.error.FileAction;
import pct.rules.error.PctException;
import pct.system.state.Json;

/** {@code route --parse-only --stream}: one plan for each line of input, whatever is wrong with that line. */
final class PlanStream {
    /** Room for the longest message with every character escaped. */
    private static final int MAX_LINE_BYTES = 7 * Router.MAX_MESSAGE_BYTES;

    private final Planner planner;
    private final RunService runs;
    private final Console console;
    private final RouteRequest defaults;

    public PlanStream(Planner planner, RunService runs, Console console, RouteRequest defaults) {
        this.planner = planner;
        this.runs = runs;
        this.console = console;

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
                    // Checked before printing the answer, because the caller may send its next line at once.
                    waited = in.available() == 0;
                    console.result(answer);
                } else if (line.size() <= MAX_LINE_BYTES) {
                    line.write(next);
                }
            }
        } catch (IOException e) {
            throw FileAction.READ.failure(Path.of("/dev/stdin"), e);
        }
    }

    /** After a wait for input, there may be new projects and rules. */
    private ObjectNode answer(ByteArrayOutputStream line, boolean waited) {
        try {
            if (waited) {
                planner.refresh();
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
            throw PctException.badInput("cli.badStreamLine");
        }
        JsonNode toggle = request.path("autoCodeRouting");
        RouteRequest routeRequest = new RouteRequest(
                !toggle.isBoolean() ? defaults.gate() : toggle.asBoolean() ? Gate.ROUTING_ON : Gate.ROUTING_OFF,
                Optional.of(request)
                        .filter(it -> it.hasNonNull("conversation"))
                        .map(it -> it.get("conversation").asText())
                        .or(defaults::conversation),
                defaults.project().filter(name -> !request.hasNonNull("defaultProject")),
                Optional.ofNullable(request.path("defaultProject").textValue()).or(defaults::defaultProject));
        String message = request.path("message").asText();
        Plan plan = routeRequest.plan(message, planner, runs.chats());
        if (!request.path("owner").asBoolean() || routeRequest.conversation().isEmpty()) {
            return routeRequest.json(plan, planner);
        }
        String chat = routeRequest.conversation().get();
        Optional<String> quotedRun = Optional.ofNullable(request.path("quoted").textValue())
                .flatMap(new FollowUpFinder(runs, planner, chat)::runQuotedIn);
        Optional<FollowUpFinder.Found> followUp = routeRequest.followUp(message, plan, quotedRun, runs, planner);
        if (followUp.isEmpty() && quotedRun.isEmpty() && !plan.runs() && plan.trigger() != Trigger.NO_REPOSITORY) {
            runs.chats().noteOtherTalk(chat);
        }
        return followUp.map(found -> RouteRequest.json(plan, found))
                .orElseGet(() -> routeRequest.json(plan, planner))
                .put("quotedRun", quotedRun.orElse(null));
    }
}
