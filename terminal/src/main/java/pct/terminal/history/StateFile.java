package pct.terminal.history;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Optional;
import java.util.function.Consumer;
import pct.rules.config.Environment;
import pct.rules.error.PctException;
import pct.system.secret.Redactor;
import pct.system.state.Json;
import pct.workspace.git.Excludes;
import pct.workspace.git.Git;
import pct.workspace.project.Project;

/**
 * {@code .pct-state.json} in a project's root. The history is authoritative, so a problem with this copy is only a
 * warning.
 *
 * @param writes false for a caller that does not expect the file. One that is there is then only read
 */
public record StateFile(
        Project project, Environment environment, Redactor redactor, Consumer<String> warnings, boolean writes) {
    private static final String NAME = ".pct-state.json";
    private static final int MAX_BYTES = 8 << 20;

    /** The state of a project with no history: what the file holds, if persistent-code-terminal 1.x left one. */
    ProjectState inherited(String session, Instant now) {
        JsonNode json = read();
        return new ProjectState(
                project.root(),
                session,
                json.path("lastCommand").asText(""),
                Optional.of(json.path("lastExitCode")).filter(JsonNode::isInt).map(JsonNode::asInt),
                Optional.ofNullable(json.path("phase").textValue()),
                now);
    }

    /** Writes the state of the project's history as it is now. */
    public void publish(String session, Instant now) {
        if (writes) {
            write(EntryStatus.at(new History(project).shown(), session, this, now)
                    .state());
        }
    }

    /** Brings the file up to date, if there is one. */
    public void refresh(ProjectState state) {
        if (writes && exists()) {
            write(state);
        }
    }

    private void write(ProjectState state) {
        JsonNode old = read();
        ObjectNode fresh = (ObjectNode) redactor.json(state.json());
        if (old.isObject()
                && fresh.deepCopy().set("updatedAt", old.get("updatedAt")).equals(old)) {
            return;
        }
        try {
            if (project.isRepository()) {
                // Version 1.x did not hide the file, so it may have been committed. Rewriting it would dirty the tree.
                if (exists() && !old.has("schemaVersion") && new Git(environment).tracks(project.root(), NAME)) {
                    return;
                }
                // The * also matches the temporary file that is renamed to it.
                Excludes.add(project.root(), NAME + "*");
            }
            if (exists() && !old.path("session").isTextual()) {
                warnings.accept(environment.language().say("shell.stateFileRebuilt", file()));
            }
            Json.write(file(), fresh);
        } catch (PctException problem) {
            warnings.accept(problem.message().in(environment.language()));
        }
    }

    private JsonNode read() {
        Path file = file();
        boolean readable = Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)
                && Files.isReadable(file)
                && file.toFile().length() <= MAX_BYTES;
        return readable ? Json.read(file) : MissingNode.getInstance();
    }

    private boolean exists() {
        return Files.exists(file(), LinkOption.NOFOLLOW_LINKS);
    }

    private Path file() {
        return project.root().resolve(NAME);
    }
}
