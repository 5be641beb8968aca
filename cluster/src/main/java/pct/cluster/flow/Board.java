package pct.cluster.flow;

import com.fasterxml.jackson.annotation.JsonFormat;
import java.time.Instant;
import java.util.List;
import java.util.Map;

/**
 * A round's state, which is small enough to be carried from one history to the next.
 *
 * @param open the tasks that have not ended, in the plan's order
 * @param running those of them whose turn has come
 * @param failedGroups those with a task that has not succeeded
 * @param branches what the tasks that others build on have pushed
 */
public record Board(
        String runId,
        int round,
        int jobs,
        List<Entry> open,
        List<Integer> running,
        List<Integer> failedGroups,
        Map<Integer, String> branches,
        Shared shared,
        boolean isCancelled) {
    /**
     * A task, by its number. Zero stands for none.
     *
     * @param group stands for its {@code id}
     * @param needs groups
     * @param after the task before it on the same branch
     * @param buildsOn the task of its project that it needs
     */
    @JsonFormat(shape = JsonFormat.Shape.ARRAY)
    public record Entry(int task, int group, List<Integer> needs, int after, int buildsOn) {}

    /** What tasks must know of each other: until when each agent is limited, and the tokens of those that have ended. */
    public record Shared(Map<String, Instant> limits, long tokens) {}
}
