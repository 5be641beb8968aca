package pct.executor.isolated;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import pct.executor.journal.Run;
import pct.executor.journal.Runs;
import pct.executor.journal.TaskJournal;
import pct.system.state.Json;
import pct.system.state.PrivateFiles;
import pct.workspace.git.Git;
import pct.workspace.git.GitStatus;
import pct.workspace.project.Project;

/** The latest task that was to change a project, if that worked in a private workspace. "Continue" goes on from it. */
public record LastChange(String runId, int task) {
    public static void forget(Project project) {
        PrivateFiles.delete(fileOf(project));
    }

    static Optional<LastChange> of(Project project) {
        JsonNode json = Json.read(fileOf(project));
        return Optional.ofNullable(json.path("run").textValue())
                .map(id -> new LastChange(id, json.path("task").asInt()));
    }

    /**
     * The task that "commit it" means: the latest, while some of its change is uncommitted in the checkout, or for an hour while it is held or
     * in commits.
     */
    public static Optional<LastChange> awaitingDelivery(Project project, Runs runs, Git git) {
        return of(project).filter(last -> runs.has(last.runId())).filter(last -> {
            try (Run run = runs.open(last.runId())) {
                TaskJournal journal = run.task(last.task());
                Optional<EarlierWork> work = EarlierWork.in(journal);
                if (work.filter(it -> it.isApplied() && it.placement().commits().isEmpty())
                        .isPresent()) {
                    GitStatus status = GitStatus.of(git, project.root());
                    return Stream.concat(status.present().stream(), status.deleted().stream())
                            .anyMatch(work.get().saved().whole().paths()::contains);
                }
                return runs.isFresh(run)
                        && work.filter(it -> it.isHeld() || it.isApplied()).isPresent();
            }
        });
    }

    void saveFor(Project project) {
        Json.write(fileOf(project), Json.document().put("run", runId).put("task", task));
    }

    private static Path fileOf(Project project) {
        return project.stateFolder().resolve("last-change.json");
    }
}
