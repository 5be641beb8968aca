package pct.executor.interactive;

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
import pct.executor.output.Lines;
import pct.executor.store.Json;
import pct.rules.config.Quantities;
import pct.rules.error.ExitCode;

/** The calls that only look. None of them restores a suspended terminal. */
public record Readings(Terms terms, Hints hints) {
    private static final int DEFAULT_LINES = 50;
    private static final int ENDED_SHOWN = 20;

    public Response tail(Term term, Optional<Integer> lines, boolean onlyNew) {
        Sight sight = Sight.of(term);
        Reply reply = about(term, sight);
        if (onlyNew) {
            reply.showingSince(Transcript.Bookmark.READ, lines.orElse(Reply.MAX_NEW_LINES));
        } else {
            reply.showing(term.transcript().tail(sight.view(), lines.orElse(DEFAULT_LINES)))
                    .read();
        }
        if (sight.status() == Status.SUSPENDED) {
            reply.json().put("suspended_at", Terms.time(term.endedAt()));
        }
        return sight.status() == Status.RUNNING
                ? reply.with(
                        "send_input send_with_priority override more_output kill",
                        Optional.of("--new gives only what has come since the last read."))
                : atRest(reply, sight);
    }

    public Response head(Term term, Optional<Integer> lines) {
        Sight sight = Sight.of(term);
        Reply reply = about(term, sight).showing(term.transcript().head(sight.view(), lines.orElse(DEFAULT_LINES)));
        return sight.status() == Status.RUNNING
                ? reply.with("send_input override more_output tail kill", Optional.empty())
                : atRest(reply, sight);
    }

    /** The pattern is looked for in all that has come since the last input or key, read or not. */
    public Response await(Term term, Optional<Pattern> pattern, Optional<Duration> quiet, Duration limit) {
        Predicate<Sight> matches = sight -> pattern.filter(wanted -> wanted.matcher(String.join(
                                "\n",
                                term.transcript()
                                        .since(Transcript.Bookmark.ACTED, sight.view(), 0)
                                        .lines()))
                        .find())
                .isPresent();
        Optional<Sight> reached = new Watch(term).until(matches, quiet, limit);
        Sight sight = reached.orElseGet(() -> Sight.of(term));
        String reason =
                matches.test(sight) ? "matched" : reached.isEmpty() ? "timeout" : sight.isIdle() ? "ended" : "quiet";
        Reply reply = about(term, sight).showingSince(Transcript.Bookmark.ACTED, Reply.MAX_NEW_LINES);
        reply.json().put("reason", reason);
        if (reason.equals("timeout")) {
            reply.json().put("error", "Timed out after " + Quantities.format(limit) + ". The command goes on.");
            return new Response(
                    reply.with("view_output send_input kill", Optional.empty()).json(), ExitCode.TIMED_OUT);
        }
        if (pattern.isPresent() && reason.equals("ended")) {
            reply.warn("The command ended, and the pattern did not appear.");
        }
        return sight.status() == Status.RUNNING
                ? reply.with("view_output send_input", Optional.empty())
                : atRest(reply, sight);
    }

    /** Every live terminal of the project, and the latest that have ended. */
    public Response status() {
        ObjectNode json =
                Json.object().put("project", terms.store().project().root().toString());
        Map<Term, Status> all = new LinkedHashMap<>();
        terms.all().forEach(term -> all.put(term, term.status()));
        Stream.of(Status.values())
                .forEach(status -> json.put(status.label(), Collections.frequency(all.values(), status)));
        List<Term> ended = all.entrySet().stream()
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
    public Response notFound(String id, List<Term> fitting) {
        ObjectNode next = hints.of("", "list_sessions start_new");
        List<Term> offered = fitting.isEmpty()
                ? terms.all().stream()
                        .filter(term -> term.status().takesInput())
                        .toList()
                : fitting;
        if (!offered.isEmpty()) {
            next.put("active_sessions", offered.stream().map(Term::id).collect(joining(", ")));
        }
        return fitting.isEmpty()
                ? Response.error(
                        "Session not found: " + Lines.oneLine(id), next.put("note", "The start of an id will do."))
                : Response.error("Several sessions have an id that starts with " + id + ". Give more of it.", next);
    }

    private static ObjectNode listed(Term term) {
        Sight sight = Sight.of(term);
        ObjectNode json = term.describe(sight.status())
                .put("activity", sight.activity())
                .remove(List.of("schemaVersion", "shell"));
        if (sight.status() == Status.EXITED) {
            json.put("exit_code", sight.lastExitCode().orElse(null));
        } else if (sight.status() == Status.SUSPENDED) {
            json.put("suspended_at", Terms.time(term.endedAt()))
                    .put("saved_cwd", term.savedFolder().orElse(null));
        }
        return json;
    }

    private Reply about(Term term, Sight sight) {
        Reply reply = new Reply(term, sight, hints, terms.tools().rules());
        reply.json()
                .put("command", term.facts().path("command").asText())
                .put("total_lines", term.transcript().count(sight.view()));
        return reply;
    }

    private static Response atRest(Reply reply, Sight sight) {
        return reply.with(
                sight.status() == Status.SUSPENDED ? "resume view_more kill" : "view_more start_new", Optional.empty());
    }
}
