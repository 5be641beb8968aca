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

/** The calls that only look. None of them restores a suspended terminal. */
public record Readings(InteractiveTerminals terms, Hints hints) {
    private static final int DEFAULT_LINES = 50;
    private static final int ENDED_SHOWN = 20;

    public Response tail(InteractiveTerminal term, Optional<Integer> lines, boolean onlyNew) {
        TerminalState sight = TerminalState.of(term);
        ResponseBuilder reply = about(term, sight);
        if (onlyNew) {
            reply.showingSince(Transcript.Bookmark.READ, lines.orElse(ResponseBuilder.MAX_NEW_LINES));
        } else {
            reply.showing(term.transcript().tail(sight.view(), lines.orElse(DEFAULT_LINES)))
                    .read();
        }
        if (sight.status() == Lifecycle.SUSPENDED) {
            reply.json().put("suspended_at", InteractiveTerminals.time(term.endedAt()));
        }
        return sight.status() == Lifecycle.RUNNING
                ? reply.with(
                        "send_input send_with_priority override more_output kill",
                        Optional.of("--new gives only what has come since the last read."))
                : atRest(reply, sight);
    }

    public Response head(InteractiveTerminal term, Optional<Integer> lines) {
        TerminalState sight = TerminalState.of(term);
        ResponseBuilder reply =
                about(term, sight).showing(term.transcript().head(sight.view(), lines.orElse(DEFAULT_LINES)));
        return sight.status() == Lifecycle.RUNNING
                ? reply.with("send_input override more_output tail kill", Optional.empty())
                : atRest(reply, sight);
    }

    /** The pattern is looked for in all that has come since the last input or key, read or not. */
    public Response await(
            InteractiveTerminal term, Optional<Pattern> pattern, Optional<Duration> quiet, Duration limit) {
        Predicate<TerminalState> matches = sight -> pattern.filter(wanted -> wanted.matcher(String.join(
                                "\n",
                                term.transcript()
                                        .since(Transcript.Bookmark.ACTED, sight.view(), 0)
                                        .lines()))
                        .find())
                .isPresent();
        Optional<TerminalState> reached = new TerminalWaiter(term).until(matches, quiet, limit);
        TerminalState sight = reached.orElseGet(() -> TerminalState.of(term));
        String reason =
                matches.test(sight) ? "matched" : reached.isEmpty() ? "timeout" : sight.isIdle() ? "ended" : "quiet";
        ResponseBuilder reply =
                about(term, sight).showingSince(Transcript.Bookmark.ACTED, ResponseBuilder.MAX_NEW_LINES);
        reply.json().put("reason", reason);
        if (reason.equals("timeout")) {
            reply.json().put("error", "Timed out after " + Quantities.format(limit) + ". The command goes on.");
            return new Response(
                    reply.with("view_output send_input kill", Optional.empty()).json(), ExitCode.TIMED_OUT);
        }
        if (pattern.isPresent() && reason.equals("ended")) {
            reply.warn("The command ended, and the pattern did not appear.");
        }
        return sight.status() == Lifecycle.RUNNING
                ? reply.with("view_output send_input", Optional.empty())
                : atRest(reply, sight);
    }

    /** Every live terminal of the project, and the latest that have ended. */
    public Response status() {
        ObjectNode json =
                Json.object().put("project", terms.store().project().root().toString());
        Map<InteractiveTerminal, Lifecycle> all = new LinkedHashMap<>();
        terms.all().forEach(term -> all.put(term, term.status()));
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
                Json.object().put("removed", terms.clean()).set("hints", hints.of("", "check_status new_session")));
    }

    /** For an id that fits no terminal, or several. */
    public Response notFound(String id, List<InteractiveTerminal> fitting) {
        ObjectNode next = hints.of("", "list_sessions start_new");
        List<InteractiveTerminal> offered = fitting.isEmpty()
                ? terms.all().stream()
                        .filter(term -> term.status().takesInput())
                        .toList()
                : fitting;
        if (!offered.isEmpty()) {
            next.put(
                    "active_sessions",
                    offered.stream().map(InteractiveTerminal::id).collect(joining(", ")));
        }
        return fitting.isEmpty()
                ? Response.error(
                        "Session not found: " + Lines.oneLine(id), next.put("note", "The start of an id will do."))
                : Response.error("Several sessions have an id that starts with " + id + ". Give more of it.", next);
    }

    private static ObjectNode listed(InteractiveTerminal term) {
        TerminalState sight = TerminalState.of(term);
        ObjectNode json = term.describe(sight.status())
                .put("activity", sight.activity())
                .remove(List.of("schemaVersion", "shell"));
        if (sight.status() == Lifecycle.EXITED) {
            json.put("exit_code", sight.lastExitCode().orElse(null));
        } else if (sight.status() == Lifecycle.SUSPENDED) {
            json.put("suspended_at", InteractiveTerminals.time(term.endedAt()))
                    .put("saved_cwd", term.savedFolder().orElse(null));
        }
        return json;
    }

    private ResponseBuilder about(InteractiveTerminal term, TerminalState sight) {
        ResponseBuilder reply =
                new ResponseBuilder(term, sight, hints, terms.tools().rules());
        reply.json()
                .put("command", term.facts().path("command").asText())
                .put("total_lines", term.transcript().count(sight.view()));
        return reply;
    }

    private static Response atRest(ResponseBuilder reply, TerminalState sight) {
        return reply.with(
                sight.status() == Lifecycle.SUSPENDED ? "resume view_more kill" : "view_more start_new",
                Optional.empty());
    }
}
