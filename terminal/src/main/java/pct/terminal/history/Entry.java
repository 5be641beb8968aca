package pct.terminal.history;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import pct.system.log.Lines;
import pct.system.log.Log;
import pct.system.state.Json;
import pct.system.state.PrivateFiles;
import pct.terminal.engine.Job;

/**
 * One command or agent run in a project's history.
 *
 * @param phase the sender's label, or a task's attempt
 * @param logs its output, oldest first: a task has a log for each step of its latest attempt
 * @param outcome of a task that has ended
 */
public record Entry(
        Job job, Kind kind, String command, Optional<String> phase, List<Log> logs, Optional<String> outcome) {
    private static final String FILE = "entry.json";

    public enum Kind {
        /** A command in the project's shell. */
        COMMAND,
        /** One run of an agent, with no check. */
        AGENT,
        /** A task of a run, with all its attempts. */
        TASK;

        /** The name in JSON. */
        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** Its number in the project, from 1. */
    public long id() {
        return idOf(job);
    }

    static long idOf(Job job) {
        return Long.parseLong(String.valueOf(job.folder().getFileName()));
    }

    /** The command on one short line. */
    public String title() {
        return Lines.oneLine(command);
    }

    /** Records a task's current step. */
    public Entry at(String step, Optional<String> newPhase, List<Log> newLogs) {
        return new Entry(job, kind, step, newPhase, List.copyOf(newLogs), outcome).save();
    }

    /** Records a task's end. */
    public void end(String taskOutcome, int exitCode) {
        new Entry(job, kind, command, phase, logs, Optional.of(taskOutcome)).save();
        job.end(exitCode);
    }

    Entry save() {
        ObjectNode json = Json.document()
                .put("kind", kind.label())
                .put("command", command)
                .put("phase", phase.orElse(null))
                .put("outcome", outcome.orElse(null));
        json.set(
                "logs",
                Json.strings(logs.stream()
                        .map(log -> job.folder().relativize(log.file()).toString())
                        .toList()));
        Json.write(PrivateFiles.folder(job.folder()).resolve(FILE), json);
        return this;
    }

    static Optional<Entry> read(Job job) {
        JsonNode json = Json.read(job.folder().resolve(FILE));
        return Stream.of(Kind.values())
                .filter(kind -> kind.label().equals(json.path("kind").asText()))
                .findFirst()
                .map(kind -> new Entry(
                        job,
                        kind,
                        json.path("command").asText(),
                        Optional.ofNullable(json.path("phase").textValue()),
                        json.path("logs")
                                .valueStream()
                                .map(log -> new Log(
                                        job.folder().resolve(log.asText()).normalize()))
                                .toList(),
                        Optional.ofNullable(json.path("outcome").textValue())));
    }
}
