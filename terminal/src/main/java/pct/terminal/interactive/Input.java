package pct.terminal.interactive;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Optional;
import java.util.stream.Stream;
import pct.system.log.Lines;
import pct.system.secret.Redactor;
import pct.system.state.Json;
import pct.system.state.PrivateFiles;
import pct.terminal.engine.LongLines;
import pct.terminal.engine.Probe;

/** One piece of text for a terminal, as a folder of files. The keeper runs it as a job, or types it. */
record Input(Path folder) {

    static Input write(Path folder, String text, InputOptions options, Instant now, String shown) {
        Input input = new Input(PrivateFiles.folder(folder));
        Json.write(
                folder.resolve("input.json"),
                Json.document()
                        .put("priority", options.priority())
                        .put("mode", options.mode())
                        .put("created_at", InteractiveTerminals.time(now)));
        PrivateFiles.write(folder.resolve("script"), text);
        PrivateFiles.write(folder.resolve("title"), Lines.oneLine(shown));
        PrivateFiles.write(folder.resolve("keys"), text);
        LongLines.inParts(text).ifPresent(parts -> PrivateFiles.write(folder.resolve("keys-in-parts"), parts));
        if (options.override()) {
            PrivateFiles.write(folder.resolve("override"), "");
        }
        if (!options.enter()) {
            PrivateFiles.write(folder.resolve("no-enter"), "");
        }
        return input;
    }

    String id() {
        return String.valueOf(folder.getFileName());
    }

    boolean isSent() {
        return Files.exists(folder.resolve("sent"));
    }

    /** How the terminal was being read, if this was typed into it. */
    Optional<Probe.Reading> typedInto() {
        return PrivateFiles.read(folder.resolve("reading")).map(Probe.Reading::of);
    }

    /** Also deletes the text, which may have been meant for a password prompt. */
    void cancel() {
        PrivateFiles.write(folder.resolve("cancelled"), "");
        Stream.of("script", "title", "keys", "keys-in-parts")
                .forEach(name -> PrivateFiles.delete(folder.resolve(name)));
    }

    /** The text is left out until it has been sent, because only then is it known not to be a password. */
    ObjectNode json(Redactor redactor) {
        boolean sent = isSent();
        ObjectNode json = Json.object()
                .put("queue_id", id())
                .put(
                        "input",
                        PrivateFiles.read(folder.resolve("script"))
                                .filter(text -> sent)
                                .map(redactor::text)
                                .orElse(null))
                .put("status", sent ? "sent" : Files.exists(folder.resolve("cancelled")) ? "cancelled" : "queued")
                .put(
                        "sent_at",
                        sent
                                ? InteractiveTerminals.time(Instant.ofEpochMilli(
                                        folder.resolve("sent").toFile().lastModified()))
                                : null);
        Json.read(folder.resolve("input.json")).forEachEntry(json::set);
        return json.without("schemaVersion");
    }
}
