package pct.terminal.history;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import pct.system.log.Failures;
import pct.system.log.Lines;
import pct.system.log.Log;
import pct.system.state.Json;
import pct.terminal.engine.JobProgress;

/**
 * A snapshot of an entry, so that everything reported about it is consistent.
 *
 * @param seen absent if nothing has run in the project
 */
public record EntryStatus(ProjectState state, Optional<Seen> seen) {
    public static final int SUMMARY_LINES = 120;

    public record Seen(Entry entry, JobProgress progress) {}

    /** The status of an entry or, if there is none, the status in the state file. */
    public static EntryStatus at(Optional<Entry> entry, String session, StateFile file, Instant now) {
        // A task's entry is rewritten as it goes, so it is read again once its progress is known.
        Optional<Seen> seen = entry.map(each -> {
            JobProgress progress = each.job().progress();
            return new Seen(Entry.read(each.job()).orElse(each), progress);
        });
        ProjectState state = seen.map(it -> new ProjectState(
                        file.project().root(),
                        session,
                        it.entry().command(),
                        it.progress().exitCode(),
                        it.entry().phase(),
                        now))
                .orElseGet(() -> file.inherited(session, now));
        return new EntryStatus(state, seen);
    }

    /** {@code none}, {@code queued}, {@code running}, {@code finished} or {@code lost}. */
    public String label() {
        return seen.map(it -> it.progress().label()).orElse("none");
    }

    /** How long it has run, or ran. */
    public Optional<Duration> duration() {
        return seen.map(Seen::progress).flatMap(progress -> {
            if (progress instanceof JobProgress.Running running) {
                return Optional.of(
                        Duration.between(running.since(), state.updatedAt()).abs());
            }
            return progress instanceof JobProgress.Ended ended ? ended.took() : Optional.empty();
        });
    }

    public List<String> lastLines(int count) {
        return Log.lastLines(logs(), count);
    }

    public List<String> lastWholeLines(int count) {
        return Lines.last(
                logs().stream()
                        .flatMap(log -> log.lastWholeLines(count).stream())
                        .toList(),
                count);
    }

    /** The errors in its last log. None for a successful task, which has recovered from any errors. */
    public List<String> errorLines(Failures failures) {
        boolean succeeded = seen.flatMap(it -> it.entry().outcome()).isPresent()
                && state.lastExitCode().equals(Optional.of(0));
        return succeeded
                ? List.of()
                : failures.errorLines(lastLog().map(Log::glance).orElse(List.of()));
    }

    /** Its log, if that is so long that {@link #errorLines} come from its two ends alone. */
    public Optional<Path> partlySearchedLog() {
        return lastLog().filter(Log::isLong).map(Log::file);
    }

    public ObjectNode json() {
        Optional<Entry> entry = seen.map(Seen::entry);
        return state.json()
                .put("id", entry.map(Entry::id).orElse(null))
                .put("kind", entry.map(it -> it.kind().label()).orElse(null))
                .put("state", label())
                .put("outcome", entry.flatMap(Entry::outcome).orElse(null))
                .put("durationMs", duration().map(Duration::toMillis).orElse(null))
                .put("log", lastLog().map(log -> log.file().toString()).orElse(null));
    }

    /** With its last lines and its errors, as {@code summary} gives it. */
    public ObjectNode summary(List<String> output, List<String> errors) {
        return json().put("recentOutput", String.join("\n", output))
                .put("searchedWholeLog", partlySearchedLog().isEmpty())
                .set("errorLines", Json.strings(errors));
    }

    private List<Log> logs() {
        return seen.map(it -> it.entry().logs()).orElse(List.of());
    }

    private Optional<Log> lastLog() {
        return logs().stream().reduce((earlier, later) -> later);
    }
}
