package pct.executor.report;

import java.time.Instant;
import java.util.List;
import java.util.Locale;
import pct.router.Plan;

/** The current state of a run, with its tasks in the plan's order. */
public record Report(String runId, Instant createdAt, Plan plan, State state, List<TaskState> tasks) {
    public enum State {
        RUNNING,
        FINISHED,
        CANCELLED,
        /** Its runner died before the end. */
        INTERRUPTED;

        public boolean hasEnded() {
            return this == FINISHED || this == CANCELLED;
        }

        /** The name in JSON. */
        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public boolean isSuccess() {
        return state == State.FINISHED && tasks.stream().allMatch(TaskState::succeeded);
    }

    public long successes() {
        return tasks.stream().filter(TaskState::succeeded).count();
    }

    public Report as(State other) {
        return new Report(runId, createdAt, plan, other, tasks);
    }
}
