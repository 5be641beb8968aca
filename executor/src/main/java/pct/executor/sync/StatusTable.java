package pct.executor.sync;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pct.executor.report.PullRequestLink;
import pct.forge.api.PullRequest;
import pct.forge.api.Reviews;
import pct.rules.message.Language;
import pct.rules.message.Message;
import pct.system.log.Columns;
import pct.system.log.Lines;
import pct.system.log.Markdown;
import pct.system.state.Ids;
import pct.system.state.Json;

/** A run's pull requests, as text, Markdown or JSON. */
public final class StatusTable {
    private static final int NAME_COLUMNS = 28;

    private final String runId;
    private final Language language;
    private final List<Row> rows;

    /**
     * One task.
     *
     * @param status absent if the forge could not be asked
     * @param isDone whether what was ordered holds now
     */
    record Row(
            int task,
            String project,
            Optional<PullRequestLink> link,
            Optional<PullRequestStatus> status,
            Optional<Message> note,
            boolean isDone) {
        Row undone() {
            return new Row(task, project, link, status, note, false);
        }

        private boolean isReady() {
            return isDone
                    && note.isEmpty()
                    && open().filter(status -> status.againstMerging().isEmpty())
                            .isPresent();
        }

        private Optional<PullRequestStatus> open() {
            return status.filter(it -> it.request().isOpen());
        }
    }

    StatusTable(String runId, Language language, List<Row> rows) {
        this.runId = runId;
        this.language = language;
        this.rows = rows;
    }

    public boolean isSuccess() {
        return rows.stream().allMatch(Row::isDone);
    }

    public ObjectNode json() {
        ObjectNode json = Json.document().put("runId", runId).put("success", isSuccess());
        json.putArray("pullRequests").addAll(rows.stream().map(this::json).toList());
        return json;
    }

    public String text() {
        List<List<String>> cells = new ArrayList<>();
        cells.add(List.of(language.say("pr.columns").split(",", -1)));
        rows.forEach(row -> cells.add(Stream.of(
                        Stream.of(
                                Integer.toString(row.task()),
                                Columns.abridge(Lines.oneLine(row.project()), NAME_COLUMNS)),
                        facts(row).stream(),
                        Stream.of(row.link()
                                .map(link -> Lines.oneLine(link.url()))
                                .orElse("")))
                .flatMap(Function.identity())
                .toList()));
        int[] widths = IntStream.range(0, cells.get(0).size())
                .map(column -> cells.stream()
                        .mapToInt(line -> Columns.of(line.get(column)))
                        .max()
                        .orElseThrow())
                .toArray();
        Stream<String> table = cells.stream()
                .map(line -> IntStream.range(0, widths.length)
                        .mapToObj(column -> Columns.fit(line.get(column), widths[column]))
                        .collect(joining("  "))
                        .stripTrailing());
        Stream<String> notes = rows.stream()
                .flatMap(row ->
                        noteOf(row)
                                .map(note -> row.task() + " " + Lines.oneLine(row.project()) + ": " + note)
                                .stream());
        return Stream.of(table, Stream.of(""), notes, Stream.of(total()))
                .flatMap(Function.identity())
                .collect(joining("\n"));
    }

    /** The total, and then one item for each task, because a table does not fit a phone. */
    public List<String> markdown() {
        return Stream.concat(
                        Stream.of("**" + total() + "** (" + Markdown.code(Ids.handleOf(runId)) + ")\n"),
                        rows.stream().map(this::item))
                .toList();
    }

    private String item(Row row) {
        List<String> facts = facts(row);
        String line = row.open().isPresent()
                ? language.say("pr.item", facts.get(0), facts.get(1), facts.get(2), facts.get(3))
                : facts.get(0);
        return "- " + row.task() + " " + Markdown.code(row.project()) + ": " + line
                + row.link().map(link -> " " + link.urlInMarkdown()).orElse("")
                + noteOf(row)
                        .map(note -> "\n  " + String.join("\n  ", Markdown.block(Lines.of(note))))
                        .orElse("");
    }

    /** State, CI, reviews and conflicts. */
    private List<String> facts(Row row) {
        if (row.open().isEmpty()) {
            return List.of(
                    row.link()
                            .map(link -> row.status().isPresent() ? link.stateIn(language) : "?")
                            .orElse("-"),
                    "-",
                    "-",
                    "-");
        }
        PullRequestLink link = row.link().orElseThrow();
        PullRequestStatus status = row.open().get();
        Reviews reviews = status.reviews();
        return List.of(
                link.stateIn(language),
                link.ciIn(language),
                language.say(
                        !reviews.changesRequestedBy().isEmpty()
                                ? "pr.reviewsObject"
                                : reviews.approvedBy().isEmpty() ? "pr.reviewsNone" : "pr.reviewsApprove"),
                switch (status.conflict()) {
                    case NONE -> language.say("pr.conflictsNone");
                    case FOUND -> language.say("pr.conflictsFound");
                    case UNKNOWN -> "?";
                });
    }

    private Optional<String> noteOf(Row row) {
        return row.note().map(note -> note.in(language)).or(() -> row.link().flatMap(PullRequestLink::problem));
    }

    private String total() {
        long unread = rows.stream()
                .filter(row -> row.link().isPresent() && row.status().isEmpty())
                .count();
        return (unread == 0 ? "" : language.say("pr.unread", unread) + " ")
                + language.say(
                        "pr.total",
                        rows.stream().filter(row -> row.open().isPresent()).count(),
                        rows.stream().filter(Row::isReady).count(),
                        count(PullRequest.State.MERGED),
                        count(PullRequest.State.CLOSED));
    }

    private long count(PullRequest.State state) {
        return rows.stream()
                .filter(row -> row.status()
                        .filter(status -> status.request().state() == state)
                        .isPresent())
                .count();
    }

    private ObjectNode json(Row row) {
        Optional<PullRequestLink> seen = row.link().filter(any -> row.status().isPresent());
        ObjectNode json = Json.object()
                .put("task", row.task())
                .put("project", row.project())
                .put("url", row.link().map(PullRequestLink::url).orElse(null))
                .put("number", row.link().map(PullRequestLink::number).orElse(null))
                .put("branch", row.link().map(PullRequestLink::branch).orElse(null))
                .put("state", seen.map(link -> link.state().label()).orElse(null))
                .put("ci", seen.map(link -> link.ci().label()).orElse(null));
        json.set(
                "reviews",
                row.open()
                        .map(PullRequestStatus::reviews)
                        .map(reviews -> Json.object()
                                .<ObjectNode>set("approvedBy", Json.strings(reviews.approvedBy()))
                                .<ObjectNode>set("changesRequestedBy", Json.strings(reviews.changesRequestedBy())))
                        .orElse(null));
        return json.put(
                        "conflicts",
                        row.open()
                                .map(PullRequestStatus::conflict)
                                .filter(conflict -> conflict != PullRequest.Conflict.UNKNOWN)
                                .map(conflict -> conflict == PullRequest.Conflict.FOUND)
                                .orElse(null))
                .put("readyToMerge", row.isReady())
                .put("success", row.isDone())
                .put("reason", noteOf(row).orElse(null));
    }
}
