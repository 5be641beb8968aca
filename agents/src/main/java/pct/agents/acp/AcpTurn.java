package pct.agents.acp;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import pct.agents.turn.AgentEvent;
import pct.agents.turn.Brief;
import pct.agents.turn.Closing;
import pct.agents.turn.Fault;
import pct.agents.turn.Faults;
import pct.agents.turn.JsonLinesTurn;
import pct.agents.turn.Reply;
import pct.agents.turn.Usage;
import pct.system.log.Log;
import pct.system.process.Ending;

/** Follows the events of one {@link AcpClient}. */
final class AcpTurn extends JsonLinesTurn {
    private static final int AUTHENTICATION_REQUIRED = -32000;
    private static final int ANSWER_CHARS = 200_000;

    private final Brief brief;
    private final Faults faults;
    private final StringBuilder message = new StringBuilder();
    private final List<String> denied = new ArrayList<>();
    private int shown;
    private Optional<String> answer = Optional.empty();
    private Optional<String> question = Optional.empty();
    private Optional<Usage> usage = Optional.empty();
    private JsonNode failure = MissingNode.getInstance();
    private Optional<String> stall = Optional.empty();
    private Optional<String> stopReason = Optional.empty();

    AcpTurn(Brief brief, Faults faults, Consumer<AgentEvent> events) {
        super(events);
        this.brief = brief;
        this.faults = faults;
    }

    @Override
    protected Reply reply(Ending ending, Log log) {
        Usage before = thread().equals(brief.thread()) ? brief.used() : Usage.NONE;
        boolean finished =
                question.isPresent() || (ending.exitCode() == 0 && stopReason.equals(Optional.of("end_turn")));
        return new Reply(
                finished ? Optional.empty() : Optional.of(fault(ending, log)),
                thread(),
                question.map(Closing::asQuestion).or(() -> answer),
                usage.map(before::plus),
                List.copyOf(denied));
    }

    private Fault fault(Ending ending, Log log) {
        String error = failure.path("text").asText();
        if (stall.isPresent() && faults.of(error).kind() == Fault.Kind.OTHER) {
            return new Fault(Fault.Kind.STALLED, stall.get());
        }
        if (error.isEmpty()) {
            return thread().isPresent()
                    ? new Fault(
                            Fault.Kind.OTHER,
                            stopReason.map("stopReason: "::concat).orElse(""))
                    : faults.beforeAnyEvent(log, ending instanceof Ending.Exited);
        }
        Fault fault = faults.of(error);
        if (fault.kind() != Fault.Kind.OTHER) {
            return fault;
        }
        return failure.path("code").asInt() == AUTHENTICATION_REQUIRED
                ? new Fault(Fault.Kind.LOGIN, error)
                : thread().isEmpty() ? new Fault(Fault.Kind.CANNOT_START, error) : fault;
    }

    @Override
    protected String handle(JsonNode event) {
        return ClientEvent.of(event).map(kind -> handle(kind, event)).orElse("");
    }

    private String handle(ClientEvent kind, JsonNode event) {
        String text = event.path("text").asText();
        return switch (kind) {
            case THREAD -> {
                noteThread(event.path("id"));
                yield "";
            }
            case WORDS -> wholeLines(text);
            case ACTION -> endMessage() + inFolder(text);
            case OUTPUT -> text;
            case REFUSAL -> {
                denied.add(inFolder(text));
                yield "! not permitted";
            }
            case QUESTION -> {
                question = Optional.of((message + "\n\n" + text).strip());
                yield endMessage() + text;
            }
            case NOTICE -> "! " + text;
            case STALL -> {
                stall = Optional.of(text);
                yield "";
            }
            case USAGE -> {
                usage = Optional.of(Usage.of(event));
                yield "";
            }
            case FAILURE -> {
                failure = event;
                yield endMessage() + (text.isEmpty() ? "" : "error: " + text);
            }
            case END -> {
                stopReason = Optional.of(event.path("stopReason").asText());
                yield endMessage();
            }
        };
    }

    /** A message comes a few letters at a time, and a secret in it can be redacted only from a whole line. */
    private String wholeLines(String piece) {
        int from = shown;
        if (piece.contains("\n")) {
            shown = message.length() + piece.lastIndexOf('\n') + 1;
        }
        return message.append(piece).substring(from, shown);
    }

    private String endMessage() {
        String rest = message.substring(shown);
        answer = Optional.of(message.substring(Math.max(0, message.length() - ANSWER_CHARS))
                        .strip())
                .filter(text -> !text.isEmpty())
                .or(() -> answer);
        message.setLength(0);
        shown = 0;
        return rest.isBlank() ? "" : rest + "\n";
    }

    private String inFolder(String text) {
        return text.replace(brief.folder() + "/", "");
    }
}
