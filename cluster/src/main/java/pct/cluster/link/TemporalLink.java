package pct.cluster.link;

import io.grpc.CallOptions;
import io.grpc.Channel;
import io.grpc.ClientCall;
import io.grpc.ClientInterceptor;
import io.grpc.MethodDescriptor;
import io.grpc.Status;
import io.grpc.StatusRuntimeException;
import io.temporal.api.common.v1.Payloads;
import io.temporal.api.common.v1.WorkflowExecution;
import io.temporal.api.enums.v1.TaskQueueType;
import io.temporal.api.enums.v1.WorkflowExecutionStatus;
import io.temporal.api.errordetails.v1.NamespaceNotFoundFailure;
import io.temporal.api.taskqueue.v1.TaskQueue;
import io.temporal.api.workflow.v1.PendingActivityInfo;
import io.temporal.api.workflow.v1.WorkflowExecutionInfo;
import io.temporal.api.workflowservice.v1.DescribeTaskQueueRequest;
import io.temporal.api.workflowservice.v1.DescribeWorkflowExecutionRequest;
import io.temporal.api.workflowservice.v1.DescribeWorkflowExecutionResponse;
import io.temporal.api.workflowservice.v1.GetWorkflowExecutionHistoryRequest;
import io.temporal.api.workflowservice.v1.WorkflowServiceGrpc;
import io.temporal.client.WorkflowClient;
import io.temporal.client.WorkflowClientOptions;
import io.temporal.envconfig.ClientConfigProfile;
import io.temporal.envconfig.LoadClientConfigProfileOptions;
import io.temporal.serviceclient.StatusUtils;
import io.temporal.serviceclient.WorkflowServiceStubs;
import io.temporal.serviceclient.WorkflowServiceStubsOptions;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import pct.cluster.flow.Flows;
import pct.cluster.flow.Names;
import pct.cluster.flow.OrderResult;
import pct.cluster.flow.Progress;
import pct.cluster.flow.ResultWorkflow;
import pct.executor.journal.TemporalServer;
import pct.rules.config.Environment;
import pct.rules.error.ErrorKind;
import pct.rules.error.PctException;

/** A connection to a namespace. TLS and an API key come from Temporal's own variables and its {@code temporal.toml}. */
public final class TemporalLink implements AutoCloseable {
    private static final int CALL_SECONDS = 10;
    private static final int EVENTS_OF_A_START = 4;

    /** A worker asks for work at least once a minute. */
    private static final Duration POLL_GAP = Duration.ofSeconds(75);

    private static final String WORKER = "pct-worker ";

    private final TemporalServer server;
    private final WorkflowServiceStubs stubs;
    private final WorkflowClient client;

    /** A worker as the server has lately seen it. */
    public record Seen(String worker, List<String> labels) {
        String identity(String host) {
            return WORKER + worker + " " + String.join(",", labels) + " " + host;
        }
    }

    /** A poll that fails at once makes the SDK pause for up to a minute, and a worker would miss the return of its own tasks. */
    private static final class PatientPolls implements ClientInterceptor {
        @Override
        public <Q, A> ClientCall<Q, A> interceptCall(MethodDescriptor<Q, A> method, CallOptions options, Channel next) {
            return next.newCall(
                    method,
                    method.getFullMethodName().endsWith("TaskQueue")
                                    && method.getFullMethodName().contains("/Poll")
                            ? options.withWaitForReady()
                            : options);
        }
    }

    private TemporalLink(TemporalServer server, Environment environment, String identity) {
        this.server = server;
        this.stubs = WorkflowServiceStubs.newServiceStubs(WorkflowServiceStubsOptions.newBuilder(options(environment))
                .setTarget(server.address())
                .setConnectionBackoffResetFrequency(Duration.ofSeconds(2))
                .addGrpcClientInterceptor(new PatientPolls())
                .build());
        this.client = WorkflowClient.newInstance(
                stubs,
                WorkflowClientOptions.newBuilder()
                        .setNamespace(server.namespace())
                        .setIdentity(identity)
                        .setDataConverter(Flows.FORMAT)
                        .build());
    }

    public static TemporalLink ofSubmitter(TemporalServer server, Environment environment) {
        return new TemporalLink(server, environment, "pct");
    }

    public static TemporalLink ofWorker(TemporalServer server, Environment environment, Seen worker, String host) {
        return new TemporalLink(server, environment, worker.identity(host));
    }

    public WorkflowClient client() {
        return client;
    }

    /** Fails, with the remedy, unless the server answers for the namespace. */
    public void requireAnswer() {
        try {
            workers();
        } catch (StatusRuntimeException problem) {
            throw failure(problem);
        }
    }

    /** What an error of Temporal's client means for the user. */
    public PctException failure(RuntimeException problem) {
        Status status = Status.fromThrowable(problem);
        return (switch (status.getCode()) {
                    case NOT_FOUND ->
                        PctException.of(ErrorKind.REFUSED, "cluster.noNamespace", server.address(), server.namespace());
                    case UNAUTHENTICATED, PERMISSION_DENIED ->
                        PctException.of(ErrorKind.REFUSED, "cluster.notAllowed", server.address(), server.namespace());
                    default ->
                        PctException.of(ErrorKind.TOOL_FAILED, "cluster.noAnswer", server.address(), status.getCode());
                })
                .causedBy(problem);
    }

    /** Busy ones too, since those still run workflows. */
    public List<Seen> workers() {
        long since = Instant.now().minus(POLL_GAP).getEpochSecond();
        return call()
                .describeTaskQueue(DescribeTaskQueueRequest.newBuilder()
                        .setNamespace(server.namespace())
                        .setTaskQueue(TaskQueue.newBuilder().setName(Names.WORKFLOW_QUEUE))
                        .setTaskQueueType(TaskQueueType.TASK_QUEUE_TYPE_WORKFLOW)
                        .build())
                .getPollersList()
                .stream()
                .filter(poller -> poller.getIdentity().startsWith(WORKER)
                        && poller.getLastAccessTime().getSeconds() >= since)
                .map(poller -> poller.getIdentity().split(" ", -1))
                .filter(words -> words.length > 2)
                .map(words -> new Seen(words[1], List.of(words[2].split(",", -1))))
                .toList();
    }

    /** How an order stands. This asks no worker. */
    public OrderState stateOf(String workflowId) {
        DescribeWorkflowExecutionResponse answer;
        try {
            answer = call().describeWorkflowExecution(DescribeWorkflowExecutionRequest.newBuilder()
                    .setNamespace(server.namespace())
                    .setExecution(WorkflowExecution.newBuilder().setWorkflowId(workflowId))
                    .build());
        } catch (StatusRuntimeException problem) {
            if (problem.getStatus().getCode() == Status.Code.NOT_FOUND
                    && !StatusUtils.hasFailure(problem, NamespaceNotFoundFailure.class)) {
                return new OrderState.Gone();
            }
            throw problem;
        }
        WorkflowExecutionInfo info = answer.getWorkflowExecutionInfo();
        if (info.getType().getName().equals(ResultWorkflow.TYPE)) {
            return new OrderState.Ended(inputOf(info.getExecution()));
        }
        if (info.getStatus() != WorkflowExecutionStatus.WORKFLOW_EXECUTION_STATUS_RUNNING
                && info.getStatus() != WorkflowExecutionStatus.WORKFLOW_EXECUTION_STATUS_CONTINUED_AS_NEW) {
            return new OrderState.Gone();
        }
        if (info.getHistoryLength() <= EVENTS_OF_A_START && answer.getPendingActivitiesCount() == 0) {
            return new OrderState.Untouched();
        }
        return answer.getPendingActivitiesList().stream()
                .filter(PendingActivityInfo::hasHeartbeatDetails)
                .<OrderState>map(
                        activity -> new OrderState.AtWork(read(activity.getHeartbeatDetails(), Progress.class)))
                .findFirst()
                .orElse(new OrderState.Waiting(answer.getPendingActivitiesCount() > 0));
    }

    @Override
    public void close() {
        stubs.shutdownNow();
    }

    private OrderResult inputOf(WorkflowExecution execution) {
        return read(
                call().getWorkflowExecutionHistory(GetWorkflowExecutionHistoryRequest.newBuilder()
                                .setNamespace(server.namespace())
                                .setExecution(execution)
                                .setMaximumPageSize(1)
                                .build())
                        .getHistory()
                        .getEvents(0)
                        .getWorkflowExecutionStartedEventAttributes()
                        .getInput(),
                OrderResult.class);
    }

    private static <T> T read(Payloads payloads, Class<T> type) {
        return Flows.FORMAT.fromPayloads(0, Optional.of(payloads), type, type);
    }

    private WorkflowServiceGrpc.WorkflowServiceBlockingStub call() {
        return stubs.blockingStub().withDeadlineAfter(CALL_SECONDS, TimeUnit.SECONDS);
    }

    private static WorkflowServiceStubsOptions options(Environment environment) {
        try {
            // The library would look for its file under Java's idea of the home folder.
            String file = environment
                    .get("TEMPORAL_CONFIG_FILE")
                    .orElse(environment
                            .configFolder()
                            .resolveSibling("temporalio/temporal.toml")
                            .toString());
            return ClientConfigProfile.load(LoadClientConfigProfileOptions.newBuilder()
                            .setEnvOverrides(environment.variables())
                            .setConfigFilePath(file)
                            .build())
                    .toWorkflowServiceStubsOptions();
        } catch (IOException | RuntimeException problem) {
            throw PctException.badInput("cluster.badSettings", problem.getMessage())
                    .causedBy(problem);
        }
    }
}
