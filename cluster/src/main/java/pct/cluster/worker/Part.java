package pct.cluster.worker;

import io.grpc.StatusRuntimeException;
import io.temporal.client.WorkflowException;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import pct.cluster.flow.AllowedPush;
import pct.cluster.flow.Lease;
import pct.cluster.flow.Progress;
import pct.cluster.flow.TaskHome;
import pct.cluster.flow.TaskWorkflow;
import pct.executor.report.Activity;
import pct.rules.error.ErrorKind;
import pct.rules.error.PctException;
import pct.system.waiting.Cancellation;
import pct.system.waiting.SystemClock;
import pct.system.waiting.WaitableClock;

/**
 * One task on this worker. Its work runs on a thread of its own, and an activity only holds the lease for it. So the work goes
 * on while the server is away, and a later lease takes it up where it is.
 */
final class Part {
    private static final Duration LONGEST_WITHOUT_LEASE = Duration.ofMinutes(10);

    private final Machine machine;
    private final TaskHome home;
    private volatile Optional<Lease> lease = Optional.empty();
    private volatile Optional<Activity> activity = Optional.empty();
    private volatile Cancellation cancellation = new Cancellation();
    private volatile CompletableFuture<?> work = CompletableFuture.completedFuture(null);

    Part(Machine machine, TaskHome home) {
        this.machine = machine;
        this.home = home;
    }

    TaskHome home() {
        return home;
    }

    synchronized void hold(Lease given) {
        lease = Optional.of(given);
    }

    synchronized void release(Lease given) {
        lease = lease.filter(held -> !held.equals(given));
    }

    boolean isHeld() {
        return lease.isPresent();
    }

    boolean isAtWork() {
        return !work.isDone();
    }

    /** Starts some work once the earlier has ended. */
    synchronized <T> CompletableFuture<T> then(Function<Cancellation, T> more, Cancellation itsCancellation) {
        CompletableFuture<T> next = work.handleAsync(
                (result, problem) -> {
                    cancellation = itsCancellation;
                    return more.apply(itsCancellation);
                },
                runnable -> new Thread(runnable, home.part()).start());
        work = next;
        return next;
    }

    void cancel() {
        cancellation.request();
    }

    void show(Optional<Activity> now) {
        activity = now;
    }

    Progress progress() {
        return new Progress(home, activity);
    }

    /** Returns once the task's workflow has confirmed that this worker's lease is the latest. */
    void awaitPermit(Optional<AllowedPush> permit) {
        WaitableClock time = new SystemClock();
        Instant held = time.clock().instant();
        while (!cancellation.isRequested()) {
            Optional<Lease> current = lease;
            if (current.filter(it -> isPermitted(it, permit)).isPresent()) {
                return;
            }
            if (current.isPresent()) {
                held = time.clock().instant();
            } else if (held.plus(LONGEST_WITHOUT_LEASE).isBefore(time.clock().instant())) {
                cancel();
            }
            time.awaitTime(time.clock().instant().plusSeconds(1), cancellation::isRequested);
        }
        throw PctException.of(ErrorKind.REFUSED, "cluster.notPermitted");
    }

    private boolean isPermitted(Lease current, Optional<AllowedPush> permit) {
        try {
            return machine.connection()
                    .client()
                    .newWorkflowStub(TaskWorkflow.class, current.order().workflowId())
                    .permit(current.epoch(), permit);
        } catch (WorkflowException | StatusRuntimeException noAnswer) {
            return false;
        }
    }
}
