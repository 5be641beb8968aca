package pct.executor;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import pct.agents.availability.Breakers;
import pct.agents.availability.RateLimits;
import pct.executor.isolated.Decisions;
import pct.executor.isolated.LastChange;
import pct.executor.journal.Chats;
import pct.executor.journal.ReportFiles;
import pct.executor.journal.Request;
import pct.executor.journal.Run;
import pct.executor.journal.Runs;
import pct.executor.journal.SyncOrder;
import pct.executor.journal.TaskJournal;
import pct.executor.journal.TokenLedger;
import pct.executor.onboarding.Previews;
import pct.executor.page.RunPage;
import pct.executor.report.Outcome;
import pct.executor.report.Report;
import pct.executor.report.RunListener;
import pct.executor.schedule.RunExecutor;
import pct.executor.step.AgentRunRecord;
import pct.executor.step.Services;
import pct.executor.step.WriteGate;
import pct.executor.sync.PullRequests;
import pct.executor.task.Preflight;
import pct.executor.undo.Undo;
import pct.executor.undo.Undone;
import pct.forge.Forges;
import pct.router.Plan;
import pct.router.Target;
import pct.router.Wish;
import pct.rules.config.Environment;
import pct.rules.config.TokenLimits;
import pct.rules.error.ErrorKind;
import pct.rules.error.PctException;
import pct.system.confine.Confinement;
import pct.system.settings.UserSettings;
import pct.system.state.Ids;
import pct.system.state.PrivateFiles;
import pct.system.waiting.Cancellation;
import pct.system.waiting.FolderWatch;
import pct.system.waiting.SystemClock;
import pct.system.waiting.WaitableClock;
import pct.terminal.engine.Sessions;
import pct.workspace.git.Git;
import pct.workspace.project.Project;

/** Starts, resumes, cancels, undoes and reports runs. The commands, the chat and MCP all go through it. */
public final class RunService {
    /** The option with which the launcher starts the runner of a run that has been handed over. */
    public static final String AS_RUNNER = "--as-runner";

    private final UserSettings user;
    private final String launcher;
    private final BackgroundRunners runners;
    private final WaitableClock time = new SystemClock();
    private @Nullable Cluster cluster;

    /** {@code launcher} is the path of {@code bin/pct}. */
    public RunService(UserSettings user, String launcher) {
        this.user = user;
        this.launcher = launcher;
        this.runners = new BackgroundRunners(user, launcher);
    }

    /**
     * Makes the run for a request, or finds the one that its message id already has. A new run is claimed, and waits
     * for {@link #work} or {@link #detach}.
     *
     * @param addFiles is given a new run's folder before the run exists
     * @throws PctException if the set-up prevents every task from running
     */
    public Runs.Admission start(Request request, Optional<String> messageId, Consumer<Path> addFiles) {
        messageId.ifPresent(RunService::requireValidMessageId);
        if (request.follow().isPresent()
                && request.plan().tasks().stream()
                        .noneMatch(task -> task.intent().asks(Wish.PULL_REQUEST))) {
            throw PctException.badInput("pr.nothingToFollow");
        }
        return runs().admit(
                        request,
                        messageId,
                        user.redactor(),
                        request.server().isPresent()
                                ? () -> requireReadyForCluster(request)
                                : new Preflight(services(user.environment()), request)::requireSomeReady,
                        addFiles);
    }

    public void requireReadyForCluster(Request request) {
        cluster().requireReady(request, services(user.environment()));
    }

    /** An unset variable in a caller's script would otherwise make every later message a repeat. */
    public static void requireValidMessageId(String id) {
        if (id.isBlank()) {
            throw PctException.badInput("run.emptyMessageId");
        }
    }

    /**
     * Claims a run for {@link #work} or {@link #detach}, and returns whether anything is left to do in it.
     *
     * @param failed whether each task that did not succeed runs again
     * @param maxTokens replace the limits that the run has */
    public boolean resume(Run run, boolean failed, TokenLimits maxTokens) {
        if (!run.claim()) {
            throw PctException.of(ErrorKind.REFUSED, "run.stillRunning", run.id());
        }
        new Preflight(services(user.environment()), run.request()).requireAgentsOfBegunTasks(run);
        TokenLedger.replaceLimits(run, maxTokens);
        boolean cancelled = run.state() == Report.State.CANCELLED;
        if (cancelled && run.request().follow().isPresent()) {
            SyncOrder.give(run, List.of(), run.request().follow());
            run.reopen();
        }
        return run.reopen(journal -> journal.report()
                .filter(task -> failed ? !task.succeeded() : cancelled && task.outcome() == Outcome.CANCELLED)
                .isPresent());
    }

    /**
     * Runs all unfinished tasks, in a process that has {@link Run#becomeRunner become the runner}.
     *
     * @param forAgents the environment of agents and checks
     */
    public Report work(Run run, Environment forAgents, RunListener listener, Cancellation cancellation) {
        cancellation.expect(run.cancelFile());
        if (run.server().isEmpty()) {
            return new RunExecutor(services(forAgents)).work(run, listener, cancellation);
        }
        try {
            return cluster().work(run, services(forAgents), listener, cancellation);
        } catch (PctException problem) {
            if (cancellation.isOnlyInMemory()) {
                // The workers have not heard of it, so another runner goes on trying to tell them.
                run.close();
                cancel(run);
            }
            throw problem;
        }
    }

    /** The same, for a worker's part of a cluster's run. */
    public Report workOnPart(
            Run run,
            Services services,
            Breakers breakers,
            RateLimits rateLimits,
            RunListener listener,
            Cancellation cancellation) {
        return new RunExecutor(services, breakers, rateLimits).work(run, listener, cancellation);
    }

    /** Fails, with the remedy, if the add-on is not installed. */
    public synchronized Cluster cluster() {
        if (cluster == null) {
            cluster = Cluster.load(launcher);
        }
        return cluster;
    }

    /** Hands a claimed run to a runner that has no terminal. */
    public void detach(Run run) {
        runners.detach(run);
    }

    /** Tells a run to stop, and does not wait. Returns false if it had already ended. */
    public boolean cancel(Run run) {
        return runners.cancel(run);
    }

    /** The same, and waits until the run has ended. */
    public boolean cancelAndWait(Run run) {
        return runners.cancelAndWait(run);
    }

    /** The changes that a run's tasks have saved, and the user's decisions on them. */
    public Decisions decisionsOn(Run run, Predicate<Project> project, Optional<Integer> task) {
        return new Decisions(
                run,
                project,
                task,
                new Git(user.environment()),
                user.home(),
                new ReportFiles(user.redactor()),
                run.server().map(any -> cluster().workOf(run, services(user.environment()))));
    }

    /** A run's pull requests, and the user's orders about them. */
    public PullRequests pullRequestsOf(Run run, Predicate<Project> project, Optional<Integer> task) {
        return new PullRequests(run, run.request().plan(), services(user.environment()), project, task);
    }

    /**
     * Claims a run for {@link #work} or {@link #detach}, whose runner then repairs these pull requests.
     *
     * @param follow how long it keeps at that
     */
    public void sync(PullRequests requests, Optional<Duration> follow) {
        Run run = requests.run();
        List<Integer> tasks = requests.numbers();
        run.claimOnceEnded();
        new Preflight(services(user.environment()), run.request()).requireAgentsOfBegunTasks(run);
        SyncOrder.give(run, tasks, follow);
        run.reopen();
    }

    /** The task whose change a plan only orders to be committed or pushed, if there is one. */
    public Optional<LastChange> lastChangeMeantBy(Plan plan, Planner planner) {
        return plan.tasks().size() == 1
                        && plan.tasks().get(0).target() instanceof Target.Repository repository
                        && plan.tasks().get(0).intent().asks(Wish.GIT_WRITE)
                        && planner.followUps()
                                .read(plan.tasks().get(0).instruction())
                                .kind()
                                .delivers()
                ? LastChange.awaitingDelivery(
                        Project.at(repository.root(), user.home()), runs(), new Git(user.environment()))
                : Optional.empty();
    }

    /** A run that a reply has claimed waits for {@link #work} or {@link #detach}. */
    public Replier repliesTo(Run run) {
        return new Replier(run, runs(), user.rules(), user.redactor());
    }

    /** The run as one HTML page that needs nothing else. It is redacted, and a second redaction could damage it. */
    public String page(Run run) {
        return RunPage.of(run, decisionsOn(run, project -> true, Optional.empty()), user);
    }

    /** Saves the page in the run's folder. */
    public Path savePage(Run run) {
        Path file = run.folder().resolve("pct-" + Ids.handleOf(run.id()) + ".html");
        PrivateFiles.write(file, page(run));
        return file;
    }

    /** Calls {@code done} as each project is restored. */
    public void undo(Run run, Undo.Order order, Consumer<Undone> done) {
        if (run.server().isPresent()) {
            throw PctException.of(ErrorKind.REFUSED, "cluster.nothingToUndo", Ids.handleOf(run.id()));
        }
        new Undo(
                        run,
                        new Git(user.environment()),
                        new Sessions(user.environment(), user.home()),
                        user.home(),
                        time.clock(),
                        new ReportFiles(user.redactor()))
                .perform(order, done);
    }

    /** For a task that is a single run of an agent: waits until the runner has added it to the project's history. */
    public AgentRunRecord.Position awaitPosition(Run run) {
        TaskJournal journal = run.task(1);
        FolderWatch.await(
                run.folder(),
                FolderWatch.NO_LIMIT,
                () -> run.state() != Report.State.RUNNING
                        || AgentRunRecord.positionOf(journal).isPresent());
        return AgentRunRecord.positionOf(journal)
                .orElseThrow(() -> journal.report()
                        .map(ended -> PctException.of(ErrorKind.REFUSED, "run.endedBeforeAgent", ended.reason()))
                        .orElseGet(() -> PctException.of(ErrorKind.REFUSED, "run.interrupted", run.id())));
    }

    /** Finds a run by its id, the start or the end of its id, or {@code last}. It is up to date, and the caller closes it. */
    public Run find(String name) {
        Run run = runs().find(name);
        runners.catchUp(run);
        return run;
    }

    /**
     * Gives the newest runs to a reader, and returns how many more there are.
     *
     * @param unreadable receives the error of each run that cannot be read
     */
    public int forEachRun(int limit, Consumer<Run> reader, Consumer<PctException> unreadable) {
        List<String> ids = runs().ids();
        ids.stream().limit(limit).forEach(id -> {
            try (Run run = runs().open(id)) {
                runners.catchUpBriefly(run, unreadable);
                reader.accept(run);
            } catch (PctException problem) {
                unreadable.accept(problem);
            }
        });
        return Math.max(0, ids.size() - limit);
    }

    public Optional<Plan> planOfMessage(String messageId) {
        return runs().planOfMessage(messageId);
    }

    public Previews previews() {
        return new Previews(services(user.environment()));
    }

    public Chats chats() {
        return new Chats(runs());
    }

    public Runs runs() {
        return new Runs(user.home(), time.clock());
    }

    private Services services(Environment forAgents) {
        return services(forAgents, WriteGate.LOCAL);
    }

    public Services services(Environment forAgents, WriteGate gate) {
        return new Services(
                forAgents,
                user.config(),
                user.rules(),
                user.redactor(),
                user.home(),
                new Git(forAgents),
                new Sessions(forAgents, user.home()),
                new Confinement(forAgents, user.config().sandbox(), user.rules()),
                new Forges(forAgents, user.config().forges(), user.redactor()),
                time,
                gate);
    }
}
