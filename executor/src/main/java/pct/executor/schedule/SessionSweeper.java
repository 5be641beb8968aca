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
    private final Map<Target, Integer> unproven = new HashMap<>();
    private final Map<Target, String> made = new HashMap<>();
    private Optional<Target.Repository> due = Optional.empty();

    /** It sweeps up after these tasks only. */
    SessionSweeper(Services services, List<Task> tasks) {
        this.services = services;
        tasks.forEach(task -> unproven.merge(task.target(), 1, Integer::sum));
    }

    /** The latest session stays until the next is due, or else tmux would end and start again for each project. */
    void after(TaskReport report, TaskJournal journal) {
        if (report.succeeded() && report.task().target() instanceof Target.Repository project) {
            displacedBy(project, journal).ifPresent(this::sweep);
        }
    }

    @Override
    public void close() {
        due.ifPresent(this::sweep);
    }

    private synchronized Optional<Target.Repository> displacedBy(Target.Repository project, TaskJournal journal) {
        journal.newSession().ifPresent(mark -> made.put(project, mark));
        if (unproven.merge(project, -1, Integer::sum) != 0 || !made.containsKey(project)) {
            return Optional.empty();
        }
        Optional<Target.Repository> earlier = due;
        due = Optional.of(project);
        return earlier;
    }

    private synchronized String markOf(Target project) {
        return requireNonNull(made.get(project));
    }

    private void sweep(Target.Repository project) {
        try {
            services.workers().closeIfUnused(Project.at(project.root(), services.home()), markOf(project));
        } catch (PctException stays) {
            // An idle session is only clutter, and no reason to stop the run.
        }
    }
}
