package pct.executor.report;

import java.util.List;
import pct.router.Plan;

/** A run of a plan, with the tasks that have ended so far, in the plan's order. */
public record Report(String runId, Plan plan, State state, List<TaskReport> tasks) {
    public enum State {
        RUNNING,
        FINISHED,
        CANCELLED
    }

    public boolean isSuccess() {
        return state == State.FINISHED
                && tasks.stream().allMatch(task -> task.outcome().isSuccess());
    }
}
