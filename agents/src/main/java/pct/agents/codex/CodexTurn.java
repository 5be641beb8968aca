package pct.agents.codex;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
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

/** Follows the events of one {@code codex exec --json}. */
final class CodexTurn extends JsonLinesTurn {

    private final Path root;
    private final Faults faults;

    private Optional<String> answer = Optional.empty();
    private Optional<String> failure = Optional.empty();
    private Optional<Usage> usage = Optional.empty();
    private boolean completed;

    CodexTurn(Path root, Faults faults, Consumer<AgentEvent> events) {
        super(events);
        this.root = root;
        this.faults = faults;
    }

    @Override
    protected Reply reply(Ending ending, Log log) {
        // Older versions exit 0 on a signal, so the exit code alone proves nothing.
        if (completed && ending.exitCode() == 0) {
            return new Reply(Optional.empty(), thread(), answer, usage);
        }
        Fault fault = failure.map(faults::of)
                .orElseGet(() -> thread().isPresent()
                        ? new Fault(Fault.Kind.OTHER, "")
                        : faults.beforeAnyEvent(log, ending instanceof Ending.Exited && ending.exitCode() != 0));
        return new Reply(Optional.of(fault), thread(), answer, usage);
    }

    @Override
    protected String handle(JsonNode event) {
        JsonNode item = event.path("item");
        return switch (event.path("type").asText()) {
            case "thread.started" -> {
                noteThread(event.path("thread_id"));
                yield "";
            }
            case "turn.completed" -> {
                completed = true;
                usage = Optional.of(event.path("usage"))
                        .filter(JsonNode::isObject)
                        .map(CodexTurn::usage);
                yield "";
            }
            case "turn.failed" -> {
                failure = Optional.of(event.path("error").path("message").asText());
                yield "error: " + failure.get();
            }
            // Not final: codex also announces retries that go on to succeed.
            case "error" -> "! " + event.path("message").asText();
            case "item.started" ->
                item.has("command") ? "$ " + item.path("command").asText() : "";
            case "item.completed" -> handleItem(item);
            default -> "";
        };
    }

    private String handleItem(JsonNode item) {
        return switch (item.path("type").asText()) {
            case "agent_message" -> {
                answer = Optional.of(item.path("text").asText());
                yield answer.get();
            }
            case "command_execution" -> {
                int code = item.path("exit_code").asInt();
                yield Lines.indentedEnd(item.path("aggregated_output").asText())
                        + (code == 0 ? "" : "  (exit " + code + ")");
            }
            case "file_change" ->
                item.path("changes")
                        .valueStream()
                        .map(change -> change.path("kind").asText() + " "
                                + change.path("path").asText().replace(root + "/", ""))
                        .collect(joining("\n"));
            case "error" -> "! " + item.path("message").asText();
            default -> "";
        };
    }

    private static Usage usage(JsonNode counts) {
        return new Usage(
                counts.path("input_tokens").asLong(),
                counts.path("cached_input_tokens").asLong(),
                counts.path("output_tokens").asLong());
    }
}
