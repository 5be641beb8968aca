package pct.cluster.flow;

import io.temporal.workflow.QueryMethod;
import io.temporal.workflow.SignalMethod;
import io.temporal.workflow.WorkflowInterface;
import io.temporal.workflow.WorkflowMethod;
import java.time.Instant;
import java.util.Optional;

/** Gives the tasks of one round their turns. A round is what one command has asked for: a batch, a resume, a reply. */
@WorkflowInterface
public interface RoundWorkflow {
    /** {@code branch} is the one that the task has pushed. */
    record Ended(int task, boolean succeeded, Optional<String> branch, long tokens) {}

    @WorkflowMethod(name = "PctRound")
    void run(Board board);

    @SignalMethod
    void ended(Ended task);

    @SignalMethod
    void limited(String agent, Instant until);

    @SignalMethod
    void cancel();

    @QueryMethod
    Board.Shared shared();
}
