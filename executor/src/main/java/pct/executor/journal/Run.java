package pct.executor.journal;

import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pct.executor.report.Outcome;
import pct.executor.report.Placement;
import pct.executor.report.Report;
import pct.executor.report.RunListener;
import pct.executor.report.TaskReport;
import pct.executor.report.TaskState;
import pct.router.Plan;
import pct.router.Target;
import pct.router.Task;
import pct.rules.error.ErrorKind;
import pct.rules.error.PctException;
import pct.system.state.Lock;
import pct.system.state.PrivateFiles;
import pct.system.state.StateHome;
import pct.system.waiting.FolderWatch;
import pct.workspace.project.Project;

/**
 * One run's folder. Its runner holds a lock for as long as it lives, so an unfinished run whose lock is free is
 * interrupted. A process that starts a runner holds a second lock, the <em>claim</em>, until the runner has the first.
 */
public final class Run implements AutoCloseable {
    static final String JOURNAL = "journal.jsonl";
    static final String RUNNER_LOCK = "runner.lock";
    private static final String STATE = "state";
    private static final String SERVER = "server";
    private static final String SUBMITTED = "round-";

    private final Path folder;
    private final Journal journal;
    private @Nullable Plan shown;
    private Optional<Lock> claim = Optional.empty();
    private Optional<Lock> runnerLock = Optional.empty();

    private Run(Path folder) {
        this.folder = folder;
        this.journal = new Journal(folder.resolve(JOURNAL));
    }

    static Run open(Path folder) {
        return new Run(folder).refresh();
    }

    /**
     * The new run is claimed. {@code shown} is its plan with the caller's secrets redacted, because a later reader
     * cannot know them.
     */
    static Run create(Path folder, Request request, Plan shown, Instant now) {
        Run run = new Run(folder);
        run.claim = Optional.of(Lock.take(run.claimFile()));
        Map<String, Object> first = new TreeMap<>(
                Map.of("createdAt", now, "request", request, "shown", shown, STATE, Report.State.RUNNING));
        request.server().ifPresent(server -> first.put(SERVER, server));
        run.journal.create(first);
        if (request.follow().isPresent()) {
            SyncOrder.give(run, List.of(), request.follow());
        }
        return run;
    }

    public String id() {
        return String.valueOf(folder.getFileName());
    }

    public Path folder() {
        return folder;
    }

    /** When its journal was last written. */
    public Instant changedAt() {
        return Instant.ofEpochMilli(folder.resolve(JOURNAL).toFile().lastModified());
    }

    public Request request() {
        return journal.require("request", Request.class);
    }

    /** Present if its tasks run on a cluster. It is cheaper to read than the request. */
    public Optional<TemporalServer> server() {
        return journal.get(SERVER, TemporalServer.class);
    }

    /** Whether the cluster has got the tasks of a round, counted from 1. They then go on without a runner. */
    public boolean hasSubmitted(int round) {
        return afterwards().has(SUBMITTED + round);
    }

    public void noteSubmitted(int round) {
        afterwards().put(SUBMITTED + round, true);
    }

    /** The runner of a run on a cluster creates this file once its journal is up to date. */
    public Path caughtUpFile() {
        return folder.resolve("caught-up");
    }

    /** {@code number} counts from 1. */
    public TaskJournal task(int number) {
        return new TaskJournal(journal, folder, number);
    }

    /** Absent for a task whose project was not found. */
    public Optional<Project> projectOf(int number, StateHome home) {
        return shown().tasks().get(number - 1).target() instanceof Target.Repository repository
                ? Optional.of(Project.at(repository.root(), home))
                : Optional.empty();
    }

    /** The journal for what happens after the run has ended, such as an undo. The caller must hold the claim. */
    public TaskJournal afterwards() {
        return task(0);
    }

    /** Makes this process the only one that may write to the run. Returns false if it has a runner. */
    public boolean claim() {
        // Taking the lock would make the folder of a removed run again.
        refresh();
        Lock lock = claim.orElseGet(() -> Lock.take(claimFile()));
        claim = Optional.of(lock);
        if (hasRunner()) {
            close();
            return false;
        }
        refresh();
        return true;
    }

    /** The same, for an order that a running run must refuse. */
    public void claimOnceEnded() {
        // A runner takes a moment to leave after its last task has ended.
        follow(Duration.ofSeconds(2), RunListener.NONE);
        if (!claim()) {
            throw PctException.of(ErrorKind.REFUSED, "run.stillRunning", id());
        }
    }

    /** Makes this process the runner. */
    public void becomeRunner() {
        runnerLock = Optional.of(Lock.take(runnerFile()));
        releaseClaim();
        refresh();
    }

    /** Holds the claim until another process has become the runner. Returns false if that process died first. */
    public boolean handOver(BooleanSupplier candidateIsAlive) {
        FolderWatch.await(folder, FolderWatch.NO_LIMIT, () -> hasRunner() || !candidateIsAlive.getAsBoolean());
        releaseClaim();
        return state() != Report.State.INTERRUPTED;
    }

    /**
     * Marks these ended tasks to run again. The caller must hold the claim. Returns whether anything is now left to do.
     */
    public boolean reopen(Predicate<TaskJournal> again) {
        List<TaskJournal> wanted = tasks().filter(task -> task.report().isPresent() && again.test(task))
                .toList();
        if (wanted.isEmpty() && recordedState() != Report.State.RUNNING) {
            return false;
        }
        reopen();
        wanted.forEach(TaskJournal::reopen);
        return true;
    }

    /** Held while a reply is added, and while the runner makes sure that none is unread and ends the run. */
    public Lock lockReplies() {
        return Lock.take(folder.resolve("replies.lock"));
    }

    /** Marks the run as needing a runner. The caller must hold the claim. */
    public void reopen() {
        PrivateFiles.delete(cancelFile());
        journal.put(STATE, Report.State.RUNNING);
    }

    /** Starts a pass for each ended task that has an unread reply, and for those that were skipped for want of one. Returns whether there was any. */
    public boolean takeUpReplies() {
        List<Task> planned = request().plan().tasks();
        long taken = tasks().filter(task -> new Replies(task).takeUp(planned.get(task.number() - 1)))
                .count();
        if (taken > 0) {
            tasks().filter(task -> task.report()
                            .filter(report -> report.outcome() == Outcome.SKIPPED
                                    && !report.task().listing().needs().isEmpty())
                            .isPresent())
                    .forEach(TaskJournal::reopen);
        }
        return taken > 0;
    }

    /** Whether a task's work or its question waits for the user's decision. */
    public boolean holdsWork() {
        return tasks().anyMatch(task -> task.placement()
                        .filter(it -> it.state() == Placement.State.HELD)
                        .isPresent()
                || task.report().filter(TaskReport::awaitsAnswer).isPresent());
    }

    /** Ends the run. Returns false instead if a reply has come for a task that had ended. */
    public boolean endUnlessReplied(boolean isCancelled) {
        try (Lock replies = lockReplies()) {
            if (!isCancelled && takeUpReplies()) {
                return false;
            }
            boolean isCutShort =
                    isCancelled && !report().as(Report.State.FINISHED).isSuccess();
            journal.put(STATE, isCutShort ? Report.State.CANCELLED : Report.State.FINISHED);
            return true;
        }
    }

    /** Its runner cancels the run once this file exists. */
    public Path cancelFile() {
        return folder.resolve("cancel");
    }

    public Report.State state() {
        if (runnerLock.isPresent()) {
            return recordedState();
        }
        // Check the claim before the runner's lock, as a hand-over passes them. Read the journal last, because a runner
        // records its end before it releases its lock.
        boolean hasOwner = (claim.isEmpty() && Lock.isHeld(claimFile())) || hasRunner();
        Report.State recorded = refresh().recordedState();
        return recorded == Report.State.RUNNING && !hasOwner ? Report.State.INTERRUPTED : recorded;
    }

    public Report report() {
        Report.State state = state();
        Plan plan = shown();
        List<TaskState> tasks = tasks().map(task -> task.state(plan.tasks().get(task.number() - 1)))
                .toList();
        return new Report(id(), journal.require("createdAt", Instant.class), plan, state, tasks);
    }

    /** Waits until no runner is left, and passes each task's progress to the listener. Returns false on timeout. */
    public boolean follow(Duration limit, RunListener listener) {
        Report report = report();
        listener.began(report);
        Consumer<Integer> notifyListener = number -> listener.changed(
                number, task(number).state(report.tasks().get(number - 1).task()));
        IntStream.rangeClosed(1, report.tasks().size())
                .filter(number -> report.tasks().get(number - 1) instanceof TaskState.Open)
                .boxed()
                .forEach(notifyListener);
        return FolderWatch.await(folder, limit, () -> {
            boolean hasOwner = Lock.isHeld(claimFile()) || hasRunner();
            journal.refresh(key -> TaskJournal.changedBy(key).ifPresent(notifyListener));
            return !hasOwner;
        });
    }

    /** Passes on the report of a run whose runner is about to exit, and blocks all writes meanwhile. */
    public void interrupt(Consumer<Report> last) {
        journal.freeze(() -> {
            Report report = report();
            last.accept(report.state() == Report.State.RUNNING ? report.as(Report.State.INTERRUPTED) : report);
        });
    }

    @Override
    public void close() {
        releaseClaim();
        runnerLock.ifPresent(Lock::close);
        runnerLock = Optional.empty();
    }

    private Run refresh() {
        journal.refresh(key -> {});
        return this;
    }

    /** It never changes, and reading a long one for each of its tasks would take minutes. */
    private synchronized Plan shown() {
        if (shown == null) {
            shown = journal.require("shown", Plan.class);
        }
        return shown;
    }

    public Stream<TaskJournal> tasks() {
        return IntStream.rangeClosed(1, shown().tasks().size()).mapToObj(this::task);
    }

    private Report.State recordedState() {
        return journal.require(STATE, Report.State.class);
    }

    private boolean hasRunner() {
        return Lock.isHeld(runnerFile());
    }

    private void releaseClaim() {
        claim.ifPresent(Lock::close);
        claim = Optional.empty();
    }

    private Path claimFile() {
        return folder.resolve("claim.lock");
    }

    private Path runnerFile() {
        return folder.resolve(RUNNER_LOCK);
    }
}
