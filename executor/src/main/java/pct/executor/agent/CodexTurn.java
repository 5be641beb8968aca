package pct.executor.agent;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import pct.executor.output.Lines;
import pct.executor.output.Log;
import pct.executor.store.Json;
import pct.executor.terminal.Ending;
import pct.executor.terminal.Narrator;
import pct.rules.Rules;
import pct.rules.Section;

/** Follows the events of one {@code codex exec --json}. */
final class CodexTurn implements Turn, Narrator {
    private static final int COMMAND_OUTPUT_LINES = 20;
    private static final int BAD_ARGUMENTS = 2;

    private final List<String> command;
    private final Path root;
    private final Rules rules;

    private Optional<String> thread = Optional.empty();
    private Optional<String> answer = Optional.empty();
    private Optional<String> failure = Optional.empty();
    private Optional<Usage> usage = Optional.empty();
    private boolean completed;

    CodexTurn(List<String> command, Path root, Rules rules) {
        this.command = command;
        this.root = root;
        this.rules = rules;
    }

    @Override
    public List<String> command() {
        return command;
    }

    @Override
    public Optional<Narrator> narrator() {
        return Optional.of(this);
    }

    @Override
    public List<String> narrate(String line) {
        JsonNode event = Json.parse(line);
        return Lines.of(event.isObject() ? take(event) : line);
    }

    @Override
    public Reply reply(Ending ending, Log log) {
        // Older versions exit 0 on a signal, so the exit code alone proves nothing.
        if (completed && ending.exitCode() == 0) {
            return new Reply(Optional.empty(), thread, answer, usage);
        }
        Fault fault =
                failure.map(message -> new Fault(classify(message), message)).orElseGet(() -> silentFault(ending, log));
        boolean threadIsFull =
                rules.find(Section.CONTEXT_FAILURES, fault.detail()).isPresent();
        return new Reply(Optional.of(fault), threadIsFull ? Optional.empty() : thread, answer, usage);
    }

    private String take(JsonNode event) {
        JsonNode item = event.path("item");
        return switch (event.path("type").asText()) {
            case "thread.started" -> {
                thread = Optional.ofNullable(event.path("thread_id").textValue());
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
            case "item.completed" -> takeItem(item);
            default -> "";
        };
    }

    private String takeItem(JsonNode item) {
        return switch (item.path("type").asText()) {
            case "agent_message" -> {
                answer = Optional.of(item.path("text").asText());
                yield answer.get();
            }
            case "command_execution" -> {
                List<String> output = Lines.of(item.path("aggregated_output").asText());
                int code = item.path("exit_code").asInt();
                yield Lines.last(output, COMMAND_OUTPUT_LINES).stream()
                                .map(text -> "  " + text + "\n")
                                .collect(joining())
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

    private Fault.Kind classify(String message) {
        if (rules.find(Section.LOGIN_FAILURES, message).isPresent()) {
            return Fault.Kind.LOGIN;
        }
        return rules.find(Section.QUOTA_FAILURES, message).isPresent() ? Fault.Kind.QUOTA : Fault.Kind.OTHER;
    }

    /** With no closing event, the reason is on standard error, if anywhere. */
    private Fault silentFault(Ending ending, Log log) {
        List<String> lines = log.lastLines(COMMAND_OUTPUT_LINES);
        String detail = lines.stream()
                .filter(line -> line.regionMatches(true, 0, "error", 0, "error".length()))
                .findFirst()
                .orElse(thread.isEmpty() ? String.join("", Lines.last(lines, 1)) : "");
        boolean neverBegan = thread.isEmpty() && Set.of(BAD_ARGUMENTS, 126, 127).contains(ending.exitCode());
        return new Fault(neverBegan ? Fault.Kind.CANNOT_START : classify(detail), detail);
    }

    private static Usage usage(JsonNode counts) {
        return new Usage(
                counts.path("input_tokens").asLong(),
                counts.path("cached_input_tokens").asLong(),
                counts.path("output_tokens").asLong());
    }
}
