package pct.terminal.history;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Optional;
import pct.system.state.Json;

/** The six values that {@code .pct-state.json} holds, and with which the JSON of a project's terminal begins. */
public record ProjectState(
        Path projectDir,
        String session,
        String lastCommand,
        Optional<Integer> lastExitCode,
        Optional<String> phase,
        Instant updatedAt) {
    public ObjectNode json() {
        return Json.document()
                .put("projectDir", projectDir.toString())
                .put("session", session)
                .put("lastCommand", lastCommand)
                .put("lastExitCode", lastExitCode.orElse(null))
                .put("phase", phase.orElse(null))
                .put("updatedAt", updatedAt.truncatedTo(ChronoUnit.SECONDS).toString());
    }
}
