package pct.workspace.project;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import pct.rules.error.PctException;
import pct.system.log.Lines;
import pct.system.state.Json;
import pct.system.state.Lock;
import pct.system.state.StateHome;

/** The names that {@code start --project} has given to folders. */
public record RegisteredNames(StateHome home) {
    private static final int MAX_CHARS = 64;

    /** Those whose folders still exist. */
    public Map<String, Path> all() {
        Map<String, Path> names = new TreeMap<>();
        Json.read(file()).path("names").forEachEntry((name, folder) -> names.put(name, Path.of(folder.asText())));
        names.values().removeIf(folder -> !Files.isDirectory(folder));
        return names;
    }

    public void add(String name, Path folder) {
        if (name.length() > MAX_CHARS || !name.matches("[\\p{L}\\p{N}_][\\p{L}\\p{N}_. -]*")) {
            throw PctException.badInput("project.badName", Lines.shorten(name, MAX_CHARS), MAX_CHARS);
        }
        home.create();
        try (Lock naming = Lock.take(home.namesLock())) {
            ObjectNode json = Json.document();
            ObjectNode names = json.putObject("names");
            all().forEach((known, path) -> names.put(known, path.toString()));
            names.put(name, folder.toString());
            Json.write(file(), json);
        }
    }

    public Path file() {
        return home.projects().resolve("names.json");
    }
}
