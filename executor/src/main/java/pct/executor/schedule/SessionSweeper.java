package pct.executor.schedule;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import pct.executor.journal.TaskJournal;
import pct.executor.report.TaskReport;
import pct.executor.step.Services;
import pct.router.Target;
import pct.router.Task;
import pct.rules.error.PctException;
import pct.workspace.project.Project;

/** Closes the sessions that a batch has made, once all of a project's tasks have succeeded. */
public final class SessionSweeper implements AutoCloseable {

    private final Services services;
    private final Map<Target, Integer> tasksLeft = new HashMap<>();
    private final Map<Target, String> sessionIds = new HashMap<>();
    private Optional<Target.Repository> nextToClose = Optional.empty();

    /** Only the sessions of these tasks are closed. */
    SessionSweeper(Services services, List<Task> tasks) {
        this.services = services;
        tasks.forEach(task -> tasksLeft.merge(task.target(), 1, Integer::sum));
    }

    /** The latest session stays until the next one can be closed, or tmux would exit and restart for each project. */
    void after(TaskReport report, TaskJournal journal) {
        if (report.succeeded() && report.task().target() instanceof Target.Repository project) {
            replaceNextToClose(project, journal).ifPresent(this::closeSession);
        }
    }

    @Override
    public void close() {
        nextToClose.ifPresent(this::closeSession);
    }

    private synchronized Optional<Target.Repository> replaceNextToClose(
            Target.Repository project, TaskJournal journal) {
        journal.newSession().ifPresent(id -> sessionIds.put(project, id));
        if (tasksLeft.merge(project, -1, Integer::sum) != 0 || !sessionIds.containsKey(project)) {
            return Optional.empty();
        }
        Optional<Target.Repository> earlier = nextToClose;
        nextToClose = Optional.of(project);
        return earlier;
    }

    private synchronized String sessionIdOf(Target project) {
        return requireNonNull(sessionIds.get(project));
    }

    private void closeSession(Target.Repository project) {
        try {
            services.workers().closeIfUnused(Project.at(project.root(), services.home()), sessionIdOf(project));
        } catch (PctException ignored) {
            // A leftover idle session is harmless, and no reason to stop the run.
        }
    }
}
