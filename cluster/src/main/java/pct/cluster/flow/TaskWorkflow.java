package pct.cluster.flow;

import io.temporal.workflow.SignalMethod;
import io.temporal.workflow.UpdateMethod;
import io.temporal.workflow.WorkflowInterface;
import io.temporal.workflow.WorkflowMethod;
import java.util.List;
import java.util.Optional;
import pct.router.followup.FollowUp;

/** Sees one order through, on whichever worker can take it. It ends by continuing as a {@link ResultWorkflow}. */
@WorkflowInterface
public interface TaskWorkflow {
    /** The round's word that the task's turn has come. {@code base} is the branch of the task that it builds on. */
    record Turn(boolean needsAreMet, boolean isCancelled, Optional<String> base) {}

    @WorkflowMethod(name = "PctTask")
    void run(TaskOrder order);

    @SignalMethod
    void begin(Turn turn);

    @SignalMethod
    void cancel();

    /** All of the user's replies so far. A new one interrupts the work, which then goes on with it. */
    @SignalMethod
    void reply(List<FollowUp> replies);

    /** Whether the holder of this lease may write to the remote. A push that is allowed is remembered. */
    @UpdateMethod
    boolean permit(int epoch, Optional<AllowedPush> permit);
}
