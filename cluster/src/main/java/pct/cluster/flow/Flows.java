package pct.cluster.flow;

import io.temporal.api.enums.v1.WorkflowIdReusePolicy;
import io.temporal.client.WorkflowClient;
import io.temporal.client.WorkflowExecutionAlreadyStarted;
import io.temporal.client.WorkflowOptions;
import io.temporal.common.converter.DataConverter;
import io.temporal.common.converter.DefaultDataConverter;
import io.temporal.common.converter.JacksonJsonPayloadConverter;
import io.temporal.worker.Worker;
import io.temporal.worker.WorkerFactory;
import io.temporal.worker.WorkerOptions;
import java.time.Duration;
import java.util.function.BooleanSupplier;
import java.util.function.IntFunction;
import pct.executor.journal.StoredValues;

/** What a process needs in order to run the workflows. */
public final class Flows {
    /** Messages have the format of the journal. */
    public static final DataConverter FORMAT = DefaultDataConverter.newDefaultInstance()
            .withPayloadConverterOverrides(new JacksonJsonPayloadConverter(StoredValues.mapper()));

    private static final long STALL_MILLIS = 30_000;

    private Flows() {}

    public static Worker addTo(WorkerFactory factory) {
        // The first message that a cold process reads can take longer than the default of a second.
        Worker worker = factory.newWorker(
                Names.WORKFLOW_QUEUE,
                WorkerOptions.newBuilder()
                        .setDefaultDeadlockDetectionTimeout(STALL_MILLIS)
                        .setMaxConcurrentWorkflowTaskPollers(2)
                        .build());
        worker.registerWorkflowImplementationTypes(
                RoundFlow.class, TaskFlow.class, ResultWorkflow.Holder.class, HomeWorkflows.Calls.class);
        return worker;
    }

    /** Starts the orders' workflows and then their round, or returns false if it is cancelled first. It may be called again after a crash. */
    public static boolean submit(
            WorkflowClient client, Board board, IntFunction<TaskOrder> orders, BooleanSupplier isCancelled) {
        board.open().parallelStream().filter(any -> !isCancelled.getAsBoolean()).forEach(entry -> {
            TaskOrder order = orders.apply(entry.task());
            // A machine that is switched off swallows a step of the workflow for this long.
            start(client, "PctTask", order.workflowId(), Duration.ofSeconds(5), order);
        });
        if (isCancelled.getAsBoolean()) {
            return false;
        }
        start(client, "PctRound", Names.ofRound(board.runId(), board.round()), Duration.ofSeconds(10), board);
        return true;
    }

    private static void start(WorkflowClient client, String type, String id, Duration stepLimit, Object input) {
        try {
            client.newUntypedWorkflowStub(
                            type,
                            WorkflowOptions.newBuilder()
                                    .setTaskQueue(Names.WORKFLOW_QUEUE)
                                    .setWorkflowId(id)
                                    .setWorkflowTaskTimeout(stepLimit)
                                    .setWorkflowIdReusePolicy(
                                            WorkflowIdReusePolicy.WORKFLOW_ID_REUSE_POLICY_REJECT_DUPLICATE)
                                    .build())
                    .start(input);
        } catch (WorkflowExecutionAlreadyStarted ignored) {
            // An earlier runner has got this far.
        }
    }
}
