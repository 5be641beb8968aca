package pct.cluster.flow;

import io.temporal.client.WorkflowClient;
import io.temporal.client.WorkflowClientOptions;
import io.temporal.testing.TestEnvironmentOptions;
import io.temporal.testing.TestWorkflowEnvironment;
import io.temporal.worker.Worker;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import pct.executor.journal.Request;
import pct.executor.report.Outcome;
import pct.executor.report.TaskReport;
import pct.router.Intent;
import pct.router.Plan;
import pct.router.Target;
import pct.router.Task;
import pct.router.TaskKind;
import pct.router.Trigger;
import pct.router.address.Piece;
import pct.rules.config.Settings;
import pct.rules.config.TokenLimits;
import pct.rules.message.Language;

/** The workflows in Temporal's test environment, with workers that are only a function. */
final class Rounds implements AutoCloseable {
    static final String RUN = "20260102-030405-abc123";

    private final TestWorkflowEnvironment temporal =
            TestWorkflowEnvironment.newInstance(TestEnvironmentOptions.newBuilder()
                    .setUseTimeskipping(false)
                    .setWorkflowClientOptions(WorkflowClientOptions.newBuilder()
                            .setIdentity("pct")
                            .setDataConverter(Flows.FORMAT)
                            .build())
                    .build());
    final WorkflowClient client = temporal.getWorkflowClient();
    final Worker workflows = Flows.addTo(temporal.getWorkerFactory());

    Rounds(Function<Lease, Done> worker) {

        temporal.newWorker(Names.taskQueue(Optional.empty())).registerActivitiesImplementations(new TaskActivities() {
            @Override
            public Done work(Lease lease) {
                return worker.apply(lease);
            }

            @Override
            public Piece patch(TaskHome home, int from) {
                throw new UnsupportedOperationException();
            }

            @Override
            public Done reject(TaskHome home) {
                throw new UnsupportedOperationException();
            }
        });
        temporal.start();
    }

    /** Runs a round to its end. */
    void run(int jobs, List<Board.Entry> entries) {
        Flows.submit(
                client,
                new Board(RUN, 1, jobs, entries, List.of(), List.of(), Map.of(), new Board.Shared(Map.of(), 0), false),
                Rounds::order,
                () -> false);
        client.newUntypedWorkflowStub(Names.ofRound(RUN, 1)).getResult(Void.class);
    }

    static Done done(Lease lease, Outcome outcome) {
        TaskReport report = new TaskReport(
                lease.order().planned(),
                outcome,
                "a reason. ".repeat(1_000),
                List.of(),
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Duration.ZERO,
                Path.of("/report.json"),
                Optional.empty());
        return new Done(new TaskHome("id", "host", "part"), report, 0, Set.of());
    }

    private static TaskOrder order(int number) {
        Task task = new Task(
                new Target.Repository(Path.of("/api"), Optional.of("https://example.invalid/api-" + number)),
                "upgrade a library. ".repeat(50),
                Optional.empty(),
                Intent.of(TaskKind.CHANGE, Set.of(), Set.of()));
        Request request = new Request(
                new Plan(Trigger.DIRECT_ORDER, Language.ENGLISH, List.of(), List.of(task)),
                Settings.NONE,
                Optional.empty(),
                Optional.empty());
        return new TaskOrder(
                RUN,
                1,
                number,
                request,
                TaskOrder.Purpose.WORK,
                List.of(),
                Optional.empty(),
                Optional.empty(),
                false,
                TokenLimits.NONE,
                Optional.empty(),
                false,
                List.of());
    }

    @Override
    public void close() {
        temporal.close();
    }
}
