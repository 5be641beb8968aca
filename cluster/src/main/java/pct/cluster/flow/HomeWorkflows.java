package pct.cluster.flow;

import io.temporal.activity.ActivityOptions;
import io.temporal.common.RetryOptions;
import io.temporal.workflow.Workflow;
import io.temporal.workflow.WorkflowInterface;
import io.temporal.workflow.WorkflowMethod;
import java.time.Duration;

/** The short workflows that reach a task's work through its worker's own queue. */
public final class HomeWorkflows {
    private HomeWorkflows() {}

    /** Reads a piece of the task's change. */
    @WorkflowInterface
    public interface Patch {
        @WorkflowMethod(name = "PctPatch")
        TaskActivities.Piece read(TaskHome home, int from);
    }

    /** Rejects the work that the task holds. */
    @WorkflowInterface
    public interface Reject {
        @WorkflowMethod(name = "PctReject")
        Done reject(TaskHome home);
    }

    /** Each is one activity. */
    public static final class Calls implements Patch, Reject {
        @Override
        public TaskActivities.Piece read(TaskHome home, int from) {
            return workerOf(home).patch(home, from);
        }

        @Override
        public Done reject(TaskHome home) {
            return workerOf(home).reject(home);
        }

        private static TaskActivities workerOf(TaskHome home) {
            return Workflow.newActivityStub(
                    TaskActivities.class,
                    ActivityOptions.newBuilder()
                            .setTaskQueue(Names.ownQueue(home.worker()))
                            .setScheduleToStartTimeout(Duration.ofSeconds(10))
                            .setStartToCloseTimeout(Duration.ofMinutes(1))
                            .setRetryOptions(RetryOptions.newBuilder()
                                    .setMaximumAttempts(1)
                                    .build())
                            .build());
        }
    }
}
