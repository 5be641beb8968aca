package pct.cluster.flow;

import io.temporal.workflow.SignalMethod;
import io.temporal.workflow.Workflow;
import io.temporal.workflow.WorkflowInterface;
import io.temporal.workflow.WorkflowMethod;
import java.time.Duration;

/** Holds a result as its input until the submitter has read it, because Temporal forgets a workflow days after its end. */
@WorkflowInterface
public interface ResultWorkflow {
    String TYPE = "PctResult";

    @WorkflowMethod(name = TYPE)
    void hold(OrderResult result);

    @SignalMethod
    void collected();

    /** Gives up on a submitter after three months. */
    final class Holder implements ResultWorkflow {
        private boolean isCollected;

        @Override
        public void hold(OrderResult result) {
            Workflow.await(Duration.ofDays(90), () -> isCollected);
        }

        @Override
        public void collected() {
            isCollected = true;
        }
    }
}
