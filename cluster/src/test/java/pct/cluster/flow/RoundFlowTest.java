package pct.cluster.flow;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import io.temporal.client.WorkflowClient;
import io.temporal.client.WorkflowFailedException;
import io.temporal.client.WorkflowStub;
import io.temporal.common.WorkflowExecutionHistory;
import io.temporal.failure.ApplicationFailure;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import pct.executor.report.Outcome;

class RoundFlowTest {
    private final List<Integer> begun = new CopyOnWriteArrayList<>();

    @Test
    void aTaskWaitsForWhatItNeedsAndForItsBranchAndIsNotRunAfterAFailure() {
        try (Rounds rounds = new Rounds(lease -> {
            begun.add(lease.order().task());
            return Rounds.done(lease, lease.order().task() == 4 ? Outcome.FAILED : Outcome.VERIFIED);
        })) {
            rounds.run(
                    5,
                    List.of(
                            new Board.Entry(1, 0, List.of(1), 0, 0),
                            new Board.Entry(2, 1, List.of(), 0, 0),
                            new Board.Entry(3, 0, List.of(2), 0, 0),
                            new Board.Entry(4, 2, List.of(), 1, 0)));
        }

        assertThat(begun).containsExactly(2, 1, 4);
    }

    @Test
    void onlyTheLatestLeaseMayWrite() {
        Map<Integer, Boolean> permitted = new ConcurrentHashMap<>();
        AtomicReference<WorkflowClient> client = new AtomicReference<>();
        try (Rounds rounds = new Rounds(lease -> {
            if (lease.epoch() == 1) {
                throw ApplicationFailure.newFailure("", TaskActivities.BUSY);
            }
            TaskWorkflow task = client.get()
                    .newWorkflowStub(TaskWorkflow.class, lease.order().workflowId());
            Stream.of(1, 2).forEach(epoch -> permitted.put(epoch, task.permit(epoch, Optional.empty())));
            return Rounds.done(lease, Outcome.VERIFIED);
        })) {
            client.set(rounds.client);
            rounds.run(1, List.of(new Board.Entry(1, 0, List.of(), 0, 0)));
        }

        assertThat(permitted).isEqualTo(Map.of(1, false, 2, true));
    }

    @Test
    void aResultIsKeptThoughSomeoneHasEndedTheRound() {
        AtomicReference<WorkflowClient> client = new AtomicReference<>();
        try (Rounds rounds = new Rounds(lease -> {
            client.get().newUntypedWorkflowStub(Names.ofRound(Rounds.RUN, 1)).terminate("by hand");
            return Rounds.done(lease, Outcome.VERIFIED);
        })) {
            client.set(rounds.client);
            assertThatThrownBy(() -> rounds.run(1, List.of(new Board.Entry(1, 0, List.of(), 0, 0))))
                    .isInstanceOf(WorkflowFailedException.class);

            WorkflowStub task = rounds.client.newUntypedWorkflowStub(Names.ofTask(Rounds.RUN, 1, 1));
            await().atMost(Duration.ofMinutes(1))
                    .until(() -> task.describe().getWorkflowType().equals(ResultWorkflow.TYPE));
        }
    }

    @Test
    @Tag("slow")
    @Timeout(value = 5, unit = TimeUnit.MINUTES)
    void aRoundGoesOnInANewHistory() {
        assertThat(historiesOf(1_500, 20)).hasSizeGreaterThan(1);
    }

    /** Temporal warns at 10,240 events or 10 MB of history and at 256 KB in a payload, and allows 2,000 pending signals. */
    @Test
    @Tag("exhaustive")
    void tenThousandTasksStayWithinTemporalsLimits() {
        List<WorkflowExecutionHistory> histories = historiesOf(10_000, 500);

        assertThat(histories).allSatisfy(history -> {
            assertThat(history.getEvents()).hasSizeLessThan(10_240);
            assertThat(history.getHistory().getSerializedSize()).isLessThan(10 << 20);
            assertThat(history.getEvents()).allMatch(event -> event.getSerializedSize() < 256 << 10);
            assertThat(mostPendingSignals(history)).isLessThanOrEqualTo(500);
        });
    }

    /** The round's histories, oldest first. Each thousand tasks need the thousand before them. */
    private List<WorkflowExecutionHistory> historiesOf(int tasks, int jobs) {
        AtomicInteger atWork = new AtomicInteger();
        AtomicInteger most = new AtomicInteger();
        try (Rounds rounds = new Rounds(lease -> {
            most.accumulateAndGet(atWork.incrementAndGet(), Math::max);
            begun.add(lease.order().task());
            atWork.decrementAndGet();
            return Rounds.done(lease, Outcome.VERIFIED);
        })) {
            rounds.run(
                    jobs,
                    IntStream.rangeClosed(1, tasks)
                            .mapToObj(task -> new Board.Entry(
                                    task, task / 1_000 + 1, task < 1_000 ? List.of() : List.of(task / 1_000), 0, 0))
                            .toList());

            assertThat(begun).hasSize(tasks).doesNotHaveDuplicates();
            assertThat(most.get()).isLessThanOrEqualTo(jobs);
            List<WorkflowExecutionHistory> histories =
                    new ArrayList<>(List.of(rounds.client.fetchHistory(Names.ofRound(Rounds.RUN, 1))));
            for (String earlier = runBefore(histories.get(0));
                    !earlier.isEmpty();
                    earlier = runBefore(histories.get(0))) {
                histories.add(0, rounds.client.fetchHistory(Names.ofRound(Rounds.RUN, 1), earlier));
            }
            return histories;
        }
    }

    private static String runBefore(WorkflowExecutionHistory history) {
        return history.getEvents()
                .get(0)
                .getWorkflowExecutionStartedEventAttributes()
                .getContinuedExecutionRunId();
    }

    private static int mostPendingSignals(WorkflowExecutionHistory history) {
        int pending = 0;
        int most = 0;
        for (var event : history.getEvents()) {
            pending += event.hasSignalExternalWorkflowExecutionInitiatedEventAttributes()
                    ? 1
                    : event.hasExternalWorkflowExecutionSignaledEventAttributes() ? -1 : 0;
            most = Math.max(most, pending);
        }
        return most;
    }
}
