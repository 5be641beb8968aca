package pct.cluster.flow;

import io.temporal.activity.ActivityCancellationType;
import io.temporal.activity.ActivityOptions;
import io.temporal.common.RetryOptions;
import io.temporal.common.converter.Values;
import io.temporal.failure.ActivityFailure;
import io.temporal.failure.ApplicationFailure;
import io.temporal.failure.TimeoutFailure;
import io.temporal.workflow.Async;
import io.temporal.workflow.CancellationScope;
import io.temporal.workflow.CompletablePromise;
import io.temporal.workflow.Workflow;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import pct.agents.turn.Usage;
import pct.executor.report.Pushed;
import pct.executor.report.TaskReport;
import pct.executor.report.Work;
import pct.router.followup.FollowUp;

/** Leases a task to one worker after another, until one reports. */
public final class TaskFlow implements TaskWorkflow {
    /** These two, and a few lost polls, must add up to less than a minute. */
    private static final Duration SILENCE = Duration.ofSeconds(15);

    private static final Duration RETURN = Duration.ofSeconds(10);
    private static final Duration FOREVER = Duration.ofDays(365);
    private static final int MAX_LOSSES = 5;
    private static final int MAX_SILENCES = 20;
    private static final int MAX_SIGNALS = 4;

    private final List<AllowedPush> permits = new ArrayList<>();
    private final List<TaskHome> lost = new ArrayList<>();
    private Optional<Turn> turn = Optional.empty();
    private List<FollowUp> replies = List.of();
    private Optional<TaskHome> home = Optional.empty();
    private Optional<CancellationScope> running = Optional.empty();
    private boolean isCancelled;
    private boolean isHomeSilent;
    private int epoch;
    private int silences;

    @Override
    public void run(TaskOrder order) {
        home = order.home();
        reply(order.replies());
        Workflow.await(() -> turn.isPresent());
        OrderResult result = turn.orElseThrow().needsAreMet() || isCancelled
                ? seeThrough(order)
                : ended(OrderResult.Ending.NEED_UNMET, "");
        Optional<TaskReport> report = result.done().map(Done::report);
        Optional<Work> work = report.flatMap(TaskReport::work);
        tellRound(
                order,
                new RoundWorkflow.Ended(
                        order.task(),
                        report.filter(TaskReport::succeeded).isPresent(),
                        work.flatMap(Work::pushed).map(Pushed::branch),
                        work.flatMap(Work::usage).map(Usage::total).orElse(0L)));
        Workflow.continueAsNew(ResultWorkflow.TYPE, null, result);
    }

    @Override
    public void begin(Turn given) {
        turn = Optional.of(given);
        isCancelled |= given.isCancelled();
    }

    @Override
    public void cancel() {
        isCancelled = true;
        running.ifPresent(CancellationScope::cancel);
    }

    @Override
    public void reply(List<FollowUp> all) {
        if (all.size() > replies.size()) {
            replies = all;
            running.ifPresent(CancellationScope::cancel);
        }
    }

    @Override
    public boolean permit(int holder, Optional<AllowedPush> permit) {
        boolean isLatest = holder == epoch && running.isPresent();
        permit.filter(it -> isLatest && !permits.contains(it)).ifPresent(permits::add);
        return isLatest;
    }

    /** A signal can miss a round that is starting a new history. If someone has ended the round, the result is still worth keeping. */
    private static void tellRound(TaskOrder order, RoundWorkflow.Ended ended) {
        RoundWorkflow round =
                Workflow.newExternalWorkflowStub(RoundWorkflow.class, Names.ofRound(order.runId(), order.round()));
        for (int tries = 1; Async.procedure(round::ended, ended).getFailure() != null && tries < MAX_SIGNALS; tries++) {
            Workflow.sleep(Duration.ofSeconds(1));
        }
    }

    private OrderResult seeThrough(TaskOrder order) {
        while (!isCancelled) {
            Optional<TaskHome> first = home.filter(any -> !isHomeSilent);
            if (first.isEmpty() && order.staysHome()) {
                return ended(OrderResult.Ending.HOME_GONE, "");
            }
            if (lost.size() >= MAX_LOSSES || silences >= MAX_SILENCES) {
                return ended(OrderResult.Ending.GIVEN_UP, "");
            }
            int given = replies.size();
            try {
                Done done = lease(order, first);
                noteHome(done.home());
                if (isCancelled || replies.size() == given) {
                    return new OrderResult(OrderResult.Ending.REPORTED, Optional.of(done), "", home, permits, lost);
                }
            } catch (ActivityFailure failure) {
                if (failure.getCause() instanceof TimeoutFailure timeout) {
                    noteSilence(timeout, first.isPresent());
                } else if (failure.getCause() instanceof ApplicationFailure problem) {
                    if (!TaskActivities.BUSY.equals(problem.getType())) {
                        return ended(OrderResult.Ending.FAILED, problem.getOriginalMessage());
                    }
                    Workflow.sleep(Duration.ofSeconds(1));
                }
            }
        }
        return ended(OrderResult.Ending.CANCELLED, "");
    }

    private Done lease(TaskOrder order, Optional<TaskHome> first) {
        TaskActivities worker = Workflow.newActivityStub(
                TaskActivities.class,
                ActivityOptions.newBuilder()
                        .setTaskQueue(first.map(it -> Names.ownQueue(it.worker()))
                                .orElse(Names.taskQueue(
                                        order.planned().listing().label())))
                        .setScheduleToStartTimeout(first.isPresent() ? RETURN : FOREVER)
                        .setStartToCloseTimeout(FOREVER)
                        .setHeartbeatTimeout(SILENCE)
                        .setCancellationType(ActivityCancellationType.WAIT_CANCELLATION_COMPLETED)
                        .setRetryOptions(
                                RetryOptions.newBuilder().setMaximumAttempts(1).build())
                        .build());
        Lease lease = new Lease(
                order,
                ++epoch,
                replies,
                home,
                List.copyOf(permits),
                turn.orElseThrow().base());
        CompletablePromise<Done> done = Workflow.newPromise();
        running = Optional.of(
                Workflow.newCancellationScope(() -> done.completeFrom(Async.function(worker::work, lease))));
        running.get().run();
        try {
            return done.get();
        } finally {
            running = Optional.empty();
        }
    }

    /** A worker that falls silent is asked once through its own queue, where it rejoins the task if it has only restarted. */
    private void noteSilence(TimeoutFailure timeout, boolean wasOwnQueue) {
        silences++;
        Values heartbeat = timeout.getLastHeartbeatDetails();
        if (heartbeat.getSize() > 0) {
            noteHome(heartbeat.get(Progress.class).home());
        } else if (wasOwnQueue) {
            isHomeSilent = true;
            lost.add(home.orElseThrow());
        }
    }

    private void noteHome(TaskHome now) {
        home = Optional.of(now);
        isHomeSilent = false;
        lost.remove(now);
    }

    private OrderResult ended(OrderResult.Ending ending, String detail) {
        return new OrderResult(ending, Optional.empty(), detail, home, permits, lost);
    }
}
