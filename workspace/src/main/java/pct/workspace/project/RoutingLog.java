package pct.workspace.project;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Optional;
import pct.router.Plan;
import pct.router.Trigger;
import pct.system.state.Json;
import pct.system.state.PrivateFiles;
import pct.workspace.git.Excludes;

/** {@code .pct-routing.log}: one line of JSON for each call of {@code route}. It never holds the message. */
public final class RoutingLog {
    public static final String FILE = ".pct-routing.log";

    private RoutingLog() {}

    public static ObjectNode entry(Plan plan, boolean inRepository, Instant now) {
        return Json.document()
                .put("ts", now.truncatedTo(ChronoUnit.SECONDS).toString())
                .put("detectedIntent", plan.runs() || plan.trigger() == Trigger.NO_REPOSITORY)
                .put("triggerReason", plan.trigger().label())
                .put("workingDirIsGitRepo", inRepository)
                .put("detectedMultiProject", plan.isMultiProject())
                .put("tasksCount", plan.tasks().size())
                .put(
                        "parsedProjects",
                        plan.tasks().stream().map(task -> task.target().name()).collect(joining(",")));
    }

    /** Appends to the log of a project, or with no project to that of another folder. */
    public static void append(JsonNode entry, Optional<Path> project, Path elsewhere) {
        project.ifPresent(root -> Excludes.add(root, FILE));
        PrivateFiles.append(project.orElse(elsewhere).resolve(FILE), Json.line(entry) + "\n");
    }
}
