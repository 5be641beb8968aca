package pct.terminal.interactive;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import pct.rules.error.PctException;
import pct.system.log.Log;
import pct.system.state.Ids;
import pct.system.state.Json;
import pct.system.state.Lock;
import pct.system.state.PrivateFiles;
import pct.system.waiting.FolderWatch;
import pct.terminal.engine.InteractiveShell;

/** One interactive terminal. It gets a new shell each time that it is restored. */
public final class InteractiveTerminal {
    private static final int INPUTS_KEPT = 200;

    private final InteractiveTerminals.Tools tools;
    private final TerminalFiles files;
    private final String id;
    private final Path folder;
    private final InteractiveShell shell;

    /** An input that has been queued, and how many it has cancelled. */
    record Queued(Input input, int cancelled) {}

    InteractiveTerminal(InteractiveTerminals.Tools tools, TerminalFiles files, String id) {
        this.tools = tools;
        this.files = files;
        this.id = id;
        this.folder = files.record(id);
        this.shell = tools.sessions().interactive(folder);
    }

    public String id() {
        return id;
    }

    /** Starts the terminal, with its first command in the queue. If that fails, nothing is left of it. */
    Input create(String command, Path cwd) {
        PrivateFiles.write(PrivateFiles.folder(folder).resolve("counts"), "0 0\n");
        Json.write(
                folder.resolve("terminal.json"),
                Json.document()
                        .put("terminal_id", id)
                        .put("created_at", InteractiveTerminals.time(now()))
                        .put("cwd", cwd.toString())
                        .put("command", tools.redactor().text(command))
                        .put("shell", tools.sessions().bash().toString()));
        try (Lock starting = lock()) {
            logEvent("session.created", Json.object());
            Input input = enqueue(command, InputOptions.PLAIN).input();
            describe(Lifecycle.RUNNING);
            startShell(cwd);
            return input;
        } catch (PctException problem) {
            files.remove(id);
            throw problem;
        }
    }

    /** Its status. If the shell has died unexpectedly, this records that, once. */
    public Lifecycle status() {
        if (ended().isEmpty() && !shell.isAlive()) {
            try (Lock settling = lock()) {
                if (ended().isEmpty() && !shell.isAlive()) {
                    end(Lifecycle.DETACHED);
                }
            }
        }
        return ended().map(words -> Lifecycle.valueOf(words[0].toUpperCase(Locale.ROOT)))
                .orElse(Lifecycle.RUNNING);
    }

    /** The shell's exit code if it has exited, or the last command's if it is suspended. */
    Optional<Integer> codeAtEnd() {
        return ended().filter(words -> words.length > 1).map(words -> Integer.parseInt(words[1]));
    }

    Queued queue(String text, InputOptions options) {
        try (Lock numbering = lock()) {
            return enqueue(text, options);
        }
    }

    /** Starts a new shell if the terminal is suspended, and returns whether it was. */
    boolean restore() {
        if (status() != Lifecycle.SUSPENDED) {
            return false;
        }
        // Wait until the keeper has either finished suspending or cancelled the suspension.
        FolderWatch.await(folder, Duration.ofSeconds(10), () -> ended().isEmpty() || !shell.isAlive());
        try (Lock starting = lock()) {
            if (ended().filter(words -> words[0].equals(Lifecycle.SUSPENDED.label()))
                    .isEmpty()) {
                return false;
            }
            transcript().close();
            String suspended = PrivateFiles.read(folder.resolve("ended")).orElseThrow();
            PrivateFiles.delete(folder.resolve("ended"));
            try {
                Path cwd = Path.of(metadata().path("cwd").asText());
                startShell(Files.isDirectory(cwd) ? cwd : tools.environment().workingDirectory());
            } catch (PctException problem) {
                PrivateFiles.write(folder.resolve("ended"), suspended);
                throw problem;
            }
            logEvent("session.restored", Json.object());
            return true;
        }
    }

    void press(List<String> keys) {
        shell.press(keys);
        logEvent("key.sent", Json.object().put("count", keys.size()));
    }

    void kill() {
        try (Lock ending = lock()) {
            if (ended().isEmpty()) {
                shell.screen().ifPresent(transcript()::keep);
            }
            end(Lifecycle.KILLED);
            shell.kill();
        }
    }

    /** Updates the terminal's JSON file and its queue's, and returns the terminal's JSON. */
    ObjectNode describe(Lifecycle status) {
        List<Path> inputs = PrivateFiles.list(folder.resolve("inputs"));
        ObjectNode queue = Json.document().put("terminal_id", id);
        queue.putArray("entries")
                .addAll(inputs.stream()
                        .map(input -> new Input(input).json(tools.redactor()))
                        .toList());
        Json.refresh(files.queue(id), queue);
        ObjectNode json = metadata()
                .put("status", status.label())
                .put("pid", shell.pid().orElse(null))
                .put("queue_length", status.takesInput() ? shell.pending().size() : 0)
                .put("last_exit_code", (status == Lifecycle.RUNNING ? shell.idleWith() : codeAtEnd()).orElse(null))
                .put("last_activity_at", InteractiveTerminals.time(lastActivity()));
        if (status == Lifecycle.RUNNING) {
            // The shell may end while pct is not running. The keeper script then moves one of these into place.
            for (Lifecycle end : List.of(Lifecycle.EXITED, Lifecycle.SUSPENDED)) {
                Json.refresh(
                        folder.resolve("description-" + end.label() + ".json"),
                        json.deepCopy().put("status", end.label()));
            }
        }
        Json.refresh(files.description(id), json);
        return json;
    }

    ObjectNode metadata() {
        return Json.read(folder.resolve("terminal.json")) instanceof ObjectNode metadata ? metadata : Json.object();
    }

    Instant lastActivity() {
        return Instant.ofEpochMilli(Stream.of(
                        files.log(id),
                        Path.of(files.log(id) + ".newer"),
                        folder.resolve("terminal.json"),
                        folder.resolve("inputs"))
                .mapToLong(file -> file.toFile().lastModified())
                .max()
                .orElseThrow());
    }

    Instant endedAt() {
        return Instant.ofEpochMilli(folder.resolve("ended").toFile().lastModified());
    }

    /** Where its next shell will start. */
    Optional<String> savedFolder() {
        return PrivateFiles.read(folder.resolve("folder"));
    }

    InteractiveShell shell() {
        return shell;
    }

    Log log() {
        return new Log(files.log(id));
    }

    Transcript transcript() {
        return new Transcript(folder, shell.promptMark(), log());
    }

    TerminalFiles files() {
        return files;
    }

    private Queued enqueue(String text, InputOptions options) {
        int cancelled = options.override() ? cancelPending() : 0;
        List<Path> inputs = PrivateFiles.list(folder.resolve("inputs"));
        long number = inputs.isEmpty() ? 1 : Long.parseLong(new Input(inputs.get(inputs.size() - 1)).id()) + 1;
        Input input = Input.write(
                folder.resolve("inputs").resolve(Ids.padded(number, 9)),
                text,
                options,
                now(),
                tools.redactor().text(text));
        ObjectNode data = Json.object().put("queue_id", input.id());
        logEvent(
                options.override() ? "input.override" : "input.queued",
                options.override() ? data.put("cancelled_count", cancelled) : data.put("priority", options.priority()));
        // The command that is running, however old, must keep its folder.
        if (inputs.size() > INPUTS_KEPT && shell.idleWith().isPresent()) {
            inputs.subList(0, inputs.size() - INPUTS_KEPT).forEach(PrivateFiles::delete);
        }
        shell.enqueue(options.position(input.id()), input.folder());
        return new Queued(input, cancelled);
    }

    private int cancelPending() {
        List<Path> cancelled = shell.cancelPending();
        cancelled.forEach(input -> new Input(input).cancel());
        return cancelled.size();
    }

    private void startShell(Path cwd) {
        shell.start(new InteractiveShell.Setup(
                cwd,
                tools.environment(),
                tools.suspendAfter().get(),
                files.log(id),
                files.ledger(),
                files.description(id)));
    }

    private void end(Lifecycle status) {
        PrivateFiles.write(folder.resolve("ended"), status.label() + "\n");
        cancelPending();
        logEvent("session." + status.label(), Json.object());
    }

    private Optional<String[]> ended() {
        return PrivateFiles.read(folder.resolve("ended"))
                .map(text -> text.strip().split(" ", -1));
    }

    private void logEvent(String event, ObjectNode data) {
        files.logEvent(now(), event, id, data);
    }

    private Instant now() {
        return tools.clock().instant();
    }

    private Lock lock() {
        return Lock.take(folder.resolve("lock"));
    }
}
