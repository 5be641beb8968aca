package pct.cluster.flow;

import static java.util.stream.Collectors.toSet;

import io.temporal.workflow.Async;
import io.temporal.workflow.Promise;
import io.temporal.workflow.Workflow;
import io.temporal.workflow.WorkflowInit;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;

/** Keeps {@code needs} and {@code --jobs}. It holds no task's text and no report, and starts a new history every so often. */
public final class RoundFlow implements RoundWorkflow {
    private static final int EVENTS_PER_HISTORY = 4_000;
    private static final int CANCELLED_AT_ONCE = 200;

    private final Board first;
    private final OpenTasks open;
    private final Set<Integer> running;
    private final Set<Integer> failedGroups;
    private final Set<Integer> builtOn;
    private final Map<Integer, String> branches;
    private final Map<String, Instant> limits;
    private long tokens;
    private boolean isCancelled;
    private boolean hasNews = true;

    /** A signal may come before the workflow's method begins. */
    @WorkflowInit
    public RoundFlow(Board board) {
        first = board;
        open = new OpenTasks(board.open());
        running = new TreeSet<>(board.running());
        failedGroups = new TreeSet<>(board.failedGroups());
        builtOn = board.open().stream().map(Board.Entry::buildsOn).collect(toSet());
        branches = new TreeMap<>(board.branches());
        limits = new TreeMap<>(board.shared().limits());
        tokens = board.shared().tokens();
        isCancelled = board.isCancelled();
    }

    @Override
    public void run(Board board) {
        boolean hasToldOfCancel = board.isCancelled();
        while (!open.isEmpty()) {
            Workflow.await(() -> hasNews);
            hasNews = false;
            if (isCancelled && !hasToldOfCancel) {
                hasToldOfCancel = true;
                tell(List.copyOf(running), task -> Async.procedure(taskOf(task)::cancel));
            }
            beginSome();
            if (Workflow.getInfo().getHistoryLength() > EVENTS_PER_HISTORY
                    && !open.isEmpty()
                    && hasToldOfCancel == isCancelled) {
                branches.keySet()
                        .retainAll(
                                open.all().stream().map(Board.Entry::buildsOn).collect(toSet()));
                Workflow.continueAsNew(new Board(
                        first.runId(),
                        first.round(),
                        first.jobs(),
                        open.all(),
                        List.copyOf(running),
                        List.copyOf(failedGroups),
                        branches,
                        shared(),
                        isCancelled));
            }
        }
    }

    @Override
    public void ended(Ended task) {
        open.end(task.task()).ifPresent(entry -> {
            running.remove(entry.task());
            if (!task.succeeded()) {
                failedGroups.add(entry.group());
            }
            task.branch()
                    .filter(any -> builtOn.contains(entry.task()))
                    .ifPresent(branch -> branches.put(entry.task(), branch));
            tokens += task.tokens();
            hasNews = true;
        });
    }

    @Override
    public void limited(String agent, Instant until) {
        limits.merge(agent, until, (one, other) -> one.isAfter(other) ? one : other);
    }

    @Override
    public void cancel() {
        isCancelled = true;
        hasNews = true;
    }

    @Override
    public Board.Shared shared() {
        return new Board.Shared(limits, tokens);
    }

    private void beginSome() {
        int places = (isCancelled ? Math.max(first.jobs(), CANCELLED_AT_ONCE) : first.jobs()) - running.size();
        Map<Integer, TaskWorkflow.Turn> turns = new LinkedHashMap<>();
        open.ready()
                .filter(entry -> !running.contains(entry.task()))
                .limit(Math.max(0, places))
                .forEach(entry -> turns.put(
                        entry.task(),
                        new TaskWorkflow.Turn(
                                entry.needs().stream().noneMatch(failedGroups::contains),
                                isCancelled,
                                Optional.ofNullable(branches.get(entry.buildsOn())))));
        running.addAll(turns.keySet());
        tell(List.copyOf(turns.keySet()), task -> Async.procedure(taskOf(task)::begin, turns.get(task)));
    }

    /** A task whose workflow someone has ended in Temporal counts as failed. */
    private void tell(List<Integer> tasks, Function<Integer, Promise<Void>> signal) {
        List<Promise<Void>> sent = tasks.stream().map(signal).toList();
        for (int i = 0; i < sent.size(); i++) {
            if (sent.get(i).getFailure() != null) {
                ended(new Ended(tasks.get(i), false, Optional.empty(), 0));
            }
        }
    }

    private TaskWorkflow taskOf(int task) {
        return Workflow.newExternalWorkflowStub(TaskWorkflow.class, Names.ofTask(first.runId(), first.round(), task));
    }
}
