package pct.terminal.interactive;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Duration;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pct.rules.config.Quantities;
import pct.rules.error.ExitCode;
import pct.system.log.Lines;
import pct.system.state.Json;

/** The read-only calls. None of them restores a suspended terminal. */
public record Readings(InteractiveTerminals terminals, Hints hints) {
    private static final int DEFAULT_LINES = 50;
    private static final int ENDED_SHOWN = 20;

    public Response tail(InteractiveTerminal terminal, Optional<Integer> lines, boolean onlyNew) {
        TerminalState state = TerminalState.of(terminal);
        ResponseBuilder response = responseFor(terminal, state);
        if (onlyNew) {
            response.showingSince(Transcript.Bookmark.READ, lines.orElse(ResponseBuilder.MAX_NEW_LINES));
        } else {
            response.showing(terminal.transcript().tail(state.view(), lines.orElse(DEFAULT_LINES)))
                    .read();
        }
        if (state.status() == Lifecycle.SUSPENDED) {
            response.json().put("suspended_at", InteractiveTerminals.time(terminal.endedAt()));
        }
        return state.status() == Lifecycle.RUNNING
                ? response.with(
                        "send_input send_with_priority override more_output kill",
                        Optional.of("--new gives only what has come since the last read."))
                : withStoppedHints(response, state);
    }

    public Response head(InteractiveTerminal terminal, Optional<Integer> lines) {
        TerminalState state = TerminalState.of(terminal);
        ResponseBuilder response = responseFor(terminal, state)
                .showing(terminal.transcript().head(state.view(), lines.orElse(DEFAULT_LINES)));
        return state.status() == Lifecycle.RUNNING
                ? response.with("send_input override more_output tail kill", Optional.empty())
                : withStoppedHints(response, state);
    }

    /** The pattern is searched for in all output since the last input or key, whether or not it was read. */
    public Response await(
            InteractiveTerminal terminal, Optional<Pattern> pattern, Optional<Duration> quiet, Duration limit) {
        Predicate<TerminalState> matches = state -> pattern.filter(wanted -> wanted.matcher(String.join(
                                "\n",
                                terminal.transcript()
                                        .since(Transcript.Bookmark.ACTED, state.view(), 0)
                                        .lines()))
                        .find())
                .isPresent();
        Optional<TerminalState> reached = new TerminalWaiter(terminal).until(matches, quiet, limit);
        TerminalState state = reached.orElseGet(() -> TerminalState.of(terminal));
        String reason =
                matches.test(state) ? "matched" : reached.isEmpty() ? "timeout" : state.isIdle() ? "ended" : "quiet";
        ResponseBuilder response =
                responseFor(terminal, state).showingSince(Transcript.Bookmark.ACTED, ResponseBuilder.MAX_NEW_LINES);
        response.json().put("reason", reason);
        if (reason.equals("timeout")) {
            response.json().put("error", "Timed out after " + Quantities.format(limit) + ". The command goes on.");
            return new Response(
                    response.with("view_output send_input kill", Optional.empty())
                            .json(),
                    ExitCode.TIMED_OUT);
        }
        if (pattern.isPresent() && reason.equals("ended")) {
            response.warn("The command ended, and the pattern did not appear.");
        }
        return state.status() == Lifecycle.RUNNING
                ? response.with("view_output send_input", Optional.empty())
                : withStoppedHints(response, state);
    }

    /** Every live terminal of the project, and the latest that have ended. */
    public Response status() {
        ObjectNode json =
                Json.object().put("project", terminals.files().project().root().toString());
        Map<InteractiveTerminal, Lifecycle> all = new LinkedHashMap<>();
        terminals.all().forEach(terminal -> all.put(terminal, terminal.status()));
        Stream.of(Lifecycle.values())
                .forEach(status -> json.put(status.label(), Collections.frequency(all.values(), status)));
        List<InteractiveTerminal> ended = all.entrySet().stream()
                .filter(each -> !each.getValue().takesInput())
                .map(Map.Entry::getKey)
                .toList();
        ended.subList(0, Math.max(0, ended.size() - ENDED_SHOWN)).forEach(all::remove);
        json.putArray("sessions")
                .addAll(all.keySet().stream().map(Readings::listed).toList());
        return Response.of(json.set(
                "hints", hints.of("<id>", "view_session send_input resume_suspended kill_session new_session")));
    }

    public Response clean() {
        return Response.of(
                Json.object().put("removed", terminals.clean()).set("hints", hints.of("", "check_status new_session")));
    }

    /** For an id that matches no terminal, or several. */
    public Response notFound(String id, List<InteractiveTerminal> matching) {
        ObjectNode next = hints.of("", "list_sessions start_new");
        List<InteractiveTerminal> offered = matching.isEmpty()
                ? terminals.all().stream()
                        .filter(terminal -> terminal.status().takesInput())
                        .toList()
                : matching;
        if (!offered.isEmpty()) {
            next.put(
                    "active_sessions",
                    offered.stream().map(InteractiveTerminal::id).collect(joining(", ")));
        }
        return matching.isEmpty()
                ? Response.error(
                        "Session not found: " + Lines.oneLine(id), next.put("note", "The start of an id will do."))
                : Response.error("Several sessions have an id that starts with " + id + ". Give more of it.", next);
    }

    private static ObjectNode listed(InteractiveTerminal terminal) {
        TerminalState state = TerminalState.of(terminal);
        ObjectNode json = terminal.describe(state.status())
                .put("activity", state.activity())
                .remove(List.of("schemaVersion", "shell"));
        if (state.status() == Lifecycle.EXITED) {
            json.put("exit_code", state.lastExitCode().orElse(null));
        } else if (state.status() == Lifecycle.SUSPENDED) {
            json.put("suspended_at", InteractiveTerminals.time(terminal.endedAt()))
                    .put("saved_cwd", terminal.savedFolder().orElse(null));
        }
        return json;
    }

    private ResponseBuilder responseFor(InteractiveTerminal terminal, TerminalState state) {
        ResponseBuilder response =
                new ResponseBuilder(terminal, state, hints, terminals.tools().rules());
        response.json()
                .put("command", terminal.metadata().path("command").asText())
                .put("total_lines", terminal.transcript().count(state.view()));
        return response;
    }

    private static Response withStoppedHints(ResponseBuilder response, TerminalState state) {
        return response.with(
                state.status() == Lifecycle.SUSPENDED ? "resume view_more kill" : "view_more start_new",
                Optional.empty());
    }
}
