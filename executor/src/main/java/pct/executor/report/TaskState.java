package pct.executor.report;

import java.time.Instant;
import java.util.Optional;
import pct.router.Task;

/** A task of a run, ended or not. */
public sealed interface TaskState permits TaskReport, TaskState.Open {
    Task task();

    /** A task that has not ended. {@code activity} and {@code started} are absent until it has begun. */
    record Open(Task task, Optional<Activity> activity, Optional<Instant> started) implements TaskState {}

    default boolean succeeded() {
        return this instanceof TaskReport report && report.outcome().isSuccess();
    }
}
