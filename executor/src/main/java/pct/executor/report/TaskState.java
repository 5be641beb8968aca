package pct.executor.report;

import java.util.Optional;
import pct.router.Task;

/** A task of a run, ended or not. */
public sealed interface TaskState permits TaskReport, TaskState.Open {
    Task task();

    /** One that has not ended. {@code activity} is absent until it has begun. */
    record Open(Task task, Optional<Activity> activity) implements TaskState {}

    default boolean succeeded() {
        return this instanceof TaskReport report && report.outcome().isSuccess();
    }
}
