package pct.terminal.interactive;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import pct.system.state.Json;
import pct.system.state.PrivateFiles;
import pct.system.state.StateHome;
import pct.workspace.project.Project;

/** The files of one project's interactive terminals, in the layout that clrun documents. */
public record TerminalFiles(Project project) {
    private static final long MAX_LEDGER_BYTES = 8 << 20;

    static Path rootIn(Path stateFolder) {
        return stateFolder.resolve("terminals");
    }

    Path root() {
        return rootIn(project.stateFolder());
    }

    void create() {
        if (!Files.exists(root().resolve("project"))) {
            Stream.of("sessions", "queues", "buffers", "ledger", "records")
                    .forEach(name -> PrivateFiles.folder(root().resolve(name)));
            PrivateFiles.write(root().resolve("project"), project.root().toString());
        }
    }

    /** Every project that has had a terminal. */
    static List<TerminalFiles> all(StateHome home) {
        return PrivateFiles.list(home.projects()).stream()
                .filter(Files::isDirectory)
                .flatMap(folder -> PrivateFiles.read(rootIn(folder).resolve("project"))
                        .map(root -> new TerminalFiles(new Project(Path.of(root), folder)))
                        .stream())
                .toList();
    }

    List<String> ids() {
        return PrivateFiles.list(root().resolve("sessions")).stream()
                .map(file -> String.valueOf(file.getFileName()))
                .filter(name -> name.endsWith(".json"))
                .map(name -> name.substring(0, name.length() - ".json".length()))
                .toList();
    }

    Path record(String id) {
        return root().resolve("records").resolve(id);
    }

    Path description(String id) {
        return root().resolve("sessions").resolve(id + ".json");
    }

    Path queue(String id) {
        return root().resolve("queues").resolve(id + ".json");
    }

    Path log(String id) {
        return root().resolve("buffers").resolve(id + ".log");
    }

    Path ledger() {
        return root().resolve("ledger/events.log");
    }

    /** No event holds what was typed. */
    void logEvent(Instant now, String event, String id, ObjectNode data) {
        if (ledger().toFile().length() > MAX_LEDGER_BYTES) {
            ledger().toFile().renameTo(new File(ledger() + ".1"));
        }
        ObjectNode line = Json.object()
                .put("timestamp", InteractiveTerminals.time(now))
                .put("event", event)
                .put("terminal_id", id);
        PrivateFiles.append(ledger(), Json.line(data.isEmpty() ? line : line.set("data", data)) + "\n");
    }

    void remove(String id) {
        Stream.of(
                        description(id),
                        queue(id),
                        log(id),
                        Path.of(log(id) + ".older"),
                        Path.of(log(id) + ".newer"),
                        record(id))
                .forEach(PrivateFiles::delete);
    }
}
