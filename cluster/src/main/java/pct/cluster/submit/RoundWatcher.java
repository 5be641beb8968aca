package pct.cluster.submit;

import io.grpc.StatusRuntimeException;
import io.temporal.client.WorkflowException;
import io.temporal.client.WorkflowNotFoundException;
import io.temporal.worker.WorkerFactory;
import java.nio.file.Files;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import pct.cluster.flow.Board;
import pct.cluster.flow.Flows;
import pct.cluster.flow.Names;
import pct.cluster.flow.OpenTasks;
import pct.cluster.flow.ResultWorkflow;
import pct.cluster.flow.RoundWorkflow;
import pct.cluster.flow.TaskWorkflow;
import pct.cluster.link.OrderState;
import pct.cluster.link.TemporalLink;
import pct.executor.journal.Replies;
import pct.executor.journal.Run;
import pct.executor.report.Activity;
import pct.executor.step.Services;
import pct.router.followup.FollowUp;
import pct.rules.config.Quantities;
import pct.rules.error.ErrorKind;
import pct.rules.error.PctException;
import pct.rules.message.Language;
import pct.system.state.Ids;
import pct.system.state.PrivateFiles;
import pct.system.waiting.Cancellation;

/** Follows one round until its tasks have ended. The round goes on whether or not anyone follows it. */
final class RoundWatcher {
    private static final Duration SHORTEST_PAUSE = Duration.ofMillis(300);
    private static final Duration PAUSE_PER_TASK = Duration.ofMillis(15);
    private static final Duration LONGEST_OUTAGE = Duration.ofMinutes(10);

    private final Run run;
    private final Board board;
    private final TemporalLink connection;
    private final Results results;
    private final Services services;
    private final Language language;
    private final OpenTasks open;
    private final Set<Integer> begun = new TreeSet<>();
    private final Map<Integer, Integer> repliesSent = new HashMap<>();
    private Optional<WorkerFactory> canceller = Optional.empty();
    private boolean isSubmitted;

    RoundWatcher(Board board, TemporalLink connection, Results results) {
        this.run = results.run();
        this.board = board;
        this.connection = connection;
        this.results = results;
        this.services = results.services();
        this.language = results.plan().language();
        this.open = new OpenTasks(board.open());
    }

    /** {@code submit} hands the round over unless it has, and returns false if a cancellation came first. */
    void follow(BooleanSupplier submit, Cancellation cancellation) {
        Instant answered = services.clock().instant();
        try {
            while (!open.isEmpty()) {
                // Of all the tasks that wait for no other, the round begins the first.
                List<Integer> next = Stream.concat(
                                begun.stream(),
                                open.ready().limit(2L * board.jobs()).map(Board.Entry::task))
                        .distinct()
                        .toList();
                boolean hasNews = false;
                try {
                    List<TemporalLink.Seen> workers = connection.workers();
                    isSubmitted = submit.getAsBoolean();
                    if (cancellation.isRequested() && canceller.isEmpty()) {
                        cancel();
                    }
                    hasNews = look(next, workers);
                    answered = services.clock().instant();
                } catch (StatusRuntimeException | WorkflowException problem) {
                    PctException failure = connection.failure(problem);
                    if (cancellation.isOnlyInMemory()) {
                        throw PctException.of(
                                ErrorKind.STILL_RUNNING,
                                "cluster.notCancelledYet",
                                Ids.handleOf(run.id()),
                                Quantities.format(LONGEST_OUTAGE));
                    }
                    if (!failure.kind().isRetryable()
                            || answered.plus(LONGEST_OUTAGE)
                                    .isBefore(services.clock().instant())) {
                        throw failure;
                    }
                    next.forEach(number -> showWaiting(number, failure.message().in(language)));
                }
                if (!hasNews) {
                    markCaughtUp();
                    services.time()
                            .awaitTime(
                                    services.clock()
                                            .instant()
                                            .plus(SHORTEST_PAUSE)
                                            .plus(PAUSE_PER_TASK.multipliedBy(next.size())),
                                    () -> false);
                }
            }
        } finally {
            canceller.ifPresent(WorkerFactory::shutdownNow);
        }
    }

    /** Returns whether any of them has ended. */
    private boolean look(List<Integer> numbers, List<TemporalLink.Seen> workers) {
        boolean isRoundGone = connection.stateOf(Names.ofRound(run.id(), board.round())) instanceof OrderState.Gone;
        boolean hasNews = false;
        for (int number : numbers) {
            if (hasEnded(number, workers, isRoundGone)) {
                open.end(number);
                begun.remove(number);
                hasNews = true;
            }
        }
        return hasNews;
    }

    private boolean hasEnded(int number, List<TemporalLink.Seen> workers, boolean isRoundGone) {
        if (run.task(number).report().isPresent()) {
            return true;
        }
        String id = Names.ofTask(run.id(), board.round(), number);
        OrderState state = connection.stateOf(id);
        if (state instanceof OrderState.Ended ended) {
            results.end(number, ended.result());
            signal(() -> connection
                    .client()
                    .newWorkflowStub(ResultWorkflow.class, id)
                    .collected());
            return true;
        }
        if (state instanceof OrderState.Gone && !isSubmitted) {
            results.cancel(number);
            return true;
        }
        if (state instanceof OrderState.Gone) {
            signal(() -> round().ended(new RoundWorkflow.Ended(number, false, Optional.empty(), 0)));
            results.end(number, results.forgotten(), List.of());
            return true;
        }
        passOnReplies(number, id);
        if (state instanceof OrderState.Untouched && (canceller.isPresent() || isRoundGone)) {
            // This needs no worker.
            signal(() -> connection.client().newUntypedWorkflowStub(id).terminate("cancelled before its turn"));
            results.cancel(number);
            return true;
        }
        if (isRoundGone && state.equals(new OrderState.Waiting(false))) {
            // Someone has ended the round in Temporal, so this task's turn might never come.
            signal(() -> connection
                    .client()
                    .newWorkflowStub(TaskWorkflow.class, id)
                    .begin(new TaskWorkflow.Turn(true, true, Optional.empty())));
        }
        Optional<String> label =
                results.plan().tasks().get(number - 1).listing().label();
        if (state instanceof OrderState.AtWork atWork) {
            begun.add(number);
            results.showProgress(number, atWork.progress());
        } else if (workers.stream()
                .noneMatch(worker -> label.map(worker.labels()::contains).orElse(true))) {
            String address = run.server().orElseThrow().address();
            showWaiting(
                    number,
                    label.map(name -> language.say("cluster.noWorkerWithLabel", address, name))
                            .orElseGet(() -> language.say("cluster.noWorker", address)));
        } else if (state.equals(new OrderState.Waiting(true))
                || (state instanceof OrderState.Untouched
                        && run.task(number).activity().isPresent())) {
            showWaiting(number, language.say("cluster.waitingForWorker"));
        }
        return false;
    }

    private void passOnReplies(int number, String id) {
        Replies replies = new Replies(run.task(number));
        if (replies.hasUnread()) {
            List<FollowUp> all = replies.all();
            if (all.size() > repliesSent.getOrDefault(number, 0)) {
                signal(() -> connection
                        .client()
                        .newWorkflowStub(TaskWorkflow.class, id)
                        .reply(all));
                repliesSent.put(number, all.size());
            }
        }
    }

    /** This process then runs the workflows too, so that a round can be cancelled while no worker is there. */
    private void cancel() {
        signal(() -> round().cancel());
        WorkerFactory factory = WorkerFactory.newInstance(connection.client());
        Flows.addTo(factory);
        factory.start();
        canceller = Optional.of(factory);
    }

    private RoundWorkflow round() {
        return connection.client().newWorkflowStub(RoundWorkflow.class, Names.ofRound(run.id(), board.round()));
    }

    private static void signal(Runnable send) {
        try {
            send.run();
        } catch (WorkflowNotFoundException ignored) {
            // It has ended meanwhile.
        }
    }

    private void showWaiting(int number, String line) {
        if (run.task(number).report().isEmpty()) {
            results.show(number, new Activity(Activity.Stage.WAITING, line, 0, Optional.empty(), Optional.empty()));
        }
    }

    private void markCaughtUp() {
        if (Files.notExists(run.caughtUpFile())) {
            PrivateFiles.write(run.caughtUpFile(), "");
        }
    }
}
