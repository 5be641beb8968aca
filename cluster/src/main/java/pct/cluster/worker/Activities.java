package pct.cluster.worker;

import static java.util.Objects.requireNonNull;

import io.grpc.StatusRuntimeException;
import io.temporal.activity.Activity;
import io.temporal.activity.ActivityExecutionContext;
import io.temporal.client.ActivityCanceledException;
import io.temporal.client.ActivityCompletionFailureException;
import io.temporal.failure.ApplicationFailure;
import io.temporal.failure.TimeoutFailure;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import pct.agents.availability.Breakers;
import pct.cluster.flow.Done;
import pct.cluster.flow.Lease;
import pct.cluster.flow.Names;
import pct.cluster.flow.Progress;
import pct.cluster.flow.TaskActivities;
import pct.cluster.flow.TaskHome;
import pct.cluster.flow.TaskOrder;
import pct.router.address.Piece;
import pct.rules.config.Quantities;
import pct.rules.error.ErrorKind;
import pct.rules.error.PctException;
import pct.system.state.Ids;
import pct.system.waiting.Cancellation;

/** Holds the leases of this worker's tasks, for as long as their parts are at work. */
final class Activities implements TaskActivities {
    /** How long a part that has lost its lease keeps its place from new tasks. */
    static final Duration NEXT_LEASE = Duration.ofSeconds(20);

    private static final Duration REST = Duration.ofMinutes(5);

    private final Machine machine;
    private final OpenParts parts;
    private final Capacity slots;
    private final Map<String, Breakers> breakers = new ConcurrentHashMap<>();

    Activities(Machine machine, OpenParts parts, Capacity slots) {
        this.machine = machine;
        this.parts = parts;
        this.slots = slots;
    }

    @Override
    public Done work(Lease lease) {
        ActivityExecutionContext context = Activity.getExecutionContext();
        TaskOrder order = lease.order();
        Optional<TaskHome> earlier = lease.home()
                .filter(home -> home.worker().equals(machine.id())
                        && machine.runs().runs().has(home.part()));
        if (earlier.isEmpty() && order.staysHome()) {
            throw failure(PctException.of(ErrorKind.REFUSED, "cluster.partGone", machine.host()));
        }
        TaskHome home = earlier.orElse(newHome(lease, 0));
        takeSlot(context, home, context.getInfo().getActivityTaskQueue().equals(Names.ownQueue(machine.id())));
        try {
            machine.say(
                    "cluster.taken",
                    order.runId(),
                    order.task(),
                    order.planned().target().name());
            Done done = carryOut(context, lease, home)
                    .or(() -> carryOut(context, lease, newHome(lease, 1)))
                    .orElseThrow();
            machine.say(
                    "cluster.reported",
                    order.runId(),
                    order.task(),
                    done.report().outcome().label());
            restIfUnfit(order, done);
            return done;
        } finally {
            slots.release();
        }
    }

    @Override
    public Piece patch(TaskHome home, int from) {
        return redactingFailure(() -> new PartReports(machine, home).patch(from));
    }

    @Override
    public Done reject(TaskHome home) {
        return redactingFailure(() -> new PartReports(machine, home).reject());
    }

    private TaskHome newHome(Lease lease, int count) {
        TaskOrder order = lease.order();
        return new TaskHome(
                machine.id(),
                machine.host(),
                Ids.ofPart(order.runId(), order.task(), order.round() + "." + lease.epoch() + "." + count));
    }

    private void takeSlot(ActivityExecutionContext context, TaskHome home, boolean isOwnQueue) {
        if (parts.isOpen(home.part())) {
            slots.take();
            return;
        }
        if (!isOwnQueue) {
            if (!slots.tryTakeForAnyone()) {
                throw ApplicationFailure.newFailure("", BUSY);
            }
            return;
        }
        slots.takeForOwn(() -> beat(context, new Progress(home, Optional.empty())));
    }

    private Optional<Done> carryOut(ActivityExecutionContext context, Lease lease, TaskHome home) {
        Part part = parts.hold(home, lease);
        Cancellation cancellation = new Cancellation();
        Breakers ofRound = breakers.computeIfAbsent(
                Names.ofRound(lease.order().runId(), lease.order().round()), any -> new Breakers(Clock.systemUTC()));
        boolean hasEnded = false;
        try {
            beat(context, part, cancellation);
            CompletableFuture<Optional<Done>> work = part.then(
                    own -> redactingFailure(() -> new PartRun(machine, part, lease, ofRound, own).carryOut()),
                    cancellation);
            while (!work.handle((done, problem) -> true)
                    .completeOnTimeout(false, 1, TimeUnit.SECONDS)
                    .join()) {
                beat(context, part, cancellation);
            }
            hasEnded = true;
            return work.join();
        } catch (CompletionException problem) {
            throw problem.getCause() instanceof ApplicationFailure redacted
                    ? redacted
                    : failure(PctException.from(problem));
        } finally {
            part.release(lease);
            if (hasEnded) {
                parts.close(part);
            } else {
                slots.rest(NEXT_LEASE);
            }
        }
    }

    private static void beat(ActivityExecutionContext context, Part part, Cancellation cancellation) {
        try {
            beat(context, part.progress());
        } catch (ActivityCanceledException cancelled) {
            // The SDK says the same when its heartbeats have found no server for too long. That is no order to stop.
            if (cancelled.getCause() instanceof TimeoutFailure) {
                throw cancelled;
            }
            cancellation.request();
            part.cancel();
        }
    }

    /** A lease that has run out ends the activity, and leaves the part at work for the next one. */
    private static void beat(ActivityExecutionContext context, Progress progress) {
        try {
            context.heartbeat(progress);
        } catch (ActivityCompletionFailureException ignored) {
            // The server is away, and may come back with the lease still good.
        }
    }

    /** A worker whose agent is logged out would otherwise fail the whole batch faster than the others can take it. */
    private void restIfUnfit(TaskOrder order, Done done) {
        Optional<String> label = order.planned().listing().label();
        List<String> agents = order.request()
                .flags()
                .over(order.planned().listing().settings())
                .over(machine.user()
                        .config()
                        .defaults()
                        .withNamedAgent(order.planned().agent()))
                .agentsOrDefault();
        boolean isUnfit = !done.report().succeeded()
                && (requireNonNull(breakers.get(Names.ofRound(order.runId(), order.round())))
                                .isAnyOpen()
                        || (done.report().work().isEmpty() && !machine.hasAnyOf(agents)));
        try {
            if (isUnfit
                    && machine.connection().workers().stream()
                            .anyMatch(other -> !other.worker().equals(machine.id())
                                    && label.map(other.labels()::contains).orElse(true))) {
                machine.say("cluster.resting", Quantities.format(REST));
                slots.rest(REST);
            }
        } catch (StatusRuntimeException ignored) {
            // It gets no task while the server is away.
        }
    }

    private <T> T redactingFailure(Supplier<T> action) {
        try {
            return action.get();
        } catch (RuntimeException problem) {
            throw failure(PctException.from(problem));
        }
    }

    /** It has no cause, because a cause's text would enter the history as it is. */
    private ApplicationFailure failure(PctException problem) {
        return ApplicationFailure.newNonRetryableFailure(
                machine.host() + ": "
                        + machine.user()
                                .redactor()
                                .text(problem.message()
                                        .in(machine.user().environment().language())),
                "Pct");
    }
}
