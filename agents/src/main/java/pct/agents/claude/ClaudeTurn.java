package pct.agents.claude;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Optional;
import java.util.function.Consumer;
import pct.agents.turn.AgentEvent;
import pct.agents.turn.Fault;
import pct.agents.turn.Faults;
import pct.agents.turn.JsonLinesTurn;
import pct.agents.turn.Reply;
import pct.agents.turn.Usage;
import pct.system.log.Lines;
import pct.system.log.Log;
import pct.system.process.Ending;

/** Follows the events of one {@code claude -p}. */
final class ClaudeTurn extends JsonLinesTurn {

    private final Path root;
    private final Faults faults;

    private Optional<Instant> reset = Optional.empty();
    private String errorCode = "";
    private JsonNode result = MissingNode.getInstance();

    ClaudeTurn(Path root, Faults faults, Consumer<AgentEvent> events) {
        super(events);
        this.root = root;
        this.faults = faults;
    }

    @Override
    protected Reply reply(Ending ending, Log log) {
        // A failure of the API still has the subtype "success".
        boolean finished = result.isObject() && !result.path("is_error").asBoolean() && ending.exitCode() == 0;
        return new Reply(
                finished ? Optional.empty() : Optional.of(fault(ending, log)),
                thread(),
                Optional.of(result.path("result").asText()).filter(text -> finished && !text.isEmpty()),
                result.path("modelUsage").valueStream().map(ClaudeTurn::usage).reduce(Usage::plus),
                result.path("permission_denials")
                        .valueStream()
                        .map(denial -> ClaudeCode.action(denial.path("tool_name"), denial.path("tool_input"), root))
                        .toList());
    }

    private Fault fault(Ending ending, Log log) {
        if (!result.path("is_error").asBoolean()) {
            return thread().isEmpty() && !result.isObject()
                    ? faults.beforeAnyEvent(log, ending instanceof Ending.Exited)
                    : new Fault(Fault.Kind.OTHER, "");
        }
        String errors =
                result.path("errors").valueStream().map(JsonNode::asText).collect(joining("; "));
        // Only after an error of the API is the result Claude Code's own text, and not the model's.
        Fault fault = faults.of(
                errorCode.isEmpty()
                        ? errors
                        : errorCode + ": " + result.path("result").asText(errors));
        return fault.kind() == Fault.Kind.LIMIT
                ? new Fault(fault.kind(), fault.detail(), reset.or(fault::reset))
                : fault;
    }

    @Override
    protected String handle(JsonNode event) {
        switch (event.path("type").asText()) {
            case "system" -> {
                if (event.path("subtype").asText().equals("init")) {
                    noteThread(event.path("session_id"));
                }
                return event.path("subtype").asText().equals("api_retry")
                        ? "! " + event.path("error").asText() + "; retrying"
                        : "";
            }
            case "assistant", "user" -> {
                errorCode = event.path("error").asText();
                return (errorCode.isEmpty() ? "" : "error: ")
                        + event.at("/message/content")
                                .valueStream()
                                .map(this::describe)
                                .collect(joining("\n"));
            }
            // Only a subscription sends this, so no test has seen it. Without it, the reset is read from the error.
            case "rate_limit_event" ->
                reset = Optional.of(event.path("rate_limit_info"))
                        .filter(info -> info.path("status").asText().equals("rejected")
                                && info.path("resetsAt").isNumber())
                        .map(info -> Instant.ofEpochSecond(info.path("resetsAt").asLong()));
            case "result" -> result = event;
            default -> {}
        }
        return "";
    }

    private String describe(JsonNode block) {
        return switch (block.path("type").asText()) {
            case "text" -> block.path("text").asText();
            case "tool_use" -> ClaudeCode.action(block.path("name"), block.path("input"), root);
            case "tool_result" -> Lines.indentedEnd(block.path("content").asText());
            default -> "";
        };
    }

    /** These counts are cumulative across a resumed session. */
    private static Usage usage(JsonNode counts) {
        long cached = counts.path("cacheReadInputTokens").asLong();
        return new Usage(
                counts.path("inputTokens").asLong()
                        + counts.path("cacheCreationInputTokens").asLong()
                        + cached,
                cached,
                counts.path("outputTokens").asLong());
    }
}
