package pct.cluster.flow;

import java.util.Optional;

/** The names of queues and workflows. */
public final class Names {
    public static final String WORKFLOW_QUEUE = "pct-workflows";

    private Names() {}

    /** The queue of every worker, or of those with a label. */
    public static String taskQueue(Optional<String> label) {
        return "pct-tasks" + label.map("-"::concat).orElse("");
    }

    public static String ownQueue(String worker) {
        return "pct-worker-" + worker;
    }

    public static String ofRound(String runId, int round) {
        return "pct/" + runId + "/round-" + round;
    }

    public static String ofTask(String runId, int round, int task) {
        return ofRound(runId, round) + "/task-" + task;
    }
}
