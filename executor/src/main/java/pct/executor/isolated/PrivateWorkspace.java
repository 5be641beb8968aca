package pct.executor.isolated;

import static java.util.function.Predicate.not;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import pct.executor.check.CheckViews;
import pct.executor.deliver.DeliveryResult;
import pct.executor.deliver.Pusher;
import pct.executor.deliver.TaskWorkspace;
import pct.executor.journal.TaskJournal;
import pct.executor.push.PushGuard;
import pct.executor.push.PushRules;
import pct.executor.report.Changes;
import pct.executor.report.Outcome;
import pct.executor.report.TaskReport;
import pct.executor.report.Verdict;
import pct.executor.step.Assignment;
import pct.executor.step.Services;
import pct.executor.step.StepRunner;
import pct.executor.step.TaskContext;
import pct.executor.verify.Objection;
import pct.executor.verify.OrderedSteps;
import pct.executor.verify.Verdicts;
import pct.router.Plan;
import pct.router.TaskKind;
import pct.rules.error.PctException;
import pct.system.state.Ids;
import pct.terminal.engine.Guard;
import pct.terminal.engine.Job;
import pct.workspace.change.Change;
import pct.workspace.git.Commits;
import pct.workspace.git.RefState;
import pct.workspace.git.RepoPath;
import pct.workspace.project.Workspace;
import pct.workspace.work.FolderKinds;
import pct.workspace.work.GitWork;
import pct.workspace.work.TaskWork;

/** A task in a copy of its project. Nothing reaches the user's checkout until the task's change is delivered. */
public final class PrivateWorkspace implements TaskWorkspace {
    private final Assignment assignment;
    private final TaskContext context;
    private final TaskJournal journal;
    private final WorkspaceOpener opener;
    private final WorkspaceFiles files;
    private final PushRules pushRules;
    private final CommitBuilder builder;
    private final Deliverer deliverer;
    private final DeliveryMessages say;
    private boolean hasEnded;

    public PrivateWorkspace(Assignment assignment, TaskContext context, StepRunner steps, Plan plan) {
        Services services = context.services();
        this.assignment = assignment;
        this.context = context;
        this.journal = context.journal();
        Pusher pusher = new Pusher(
                assignment,
                context,
                steps,
                journal.once(
                        "refs",
                        RefState.class,
                        () -> RefState.of(services.git(), assignment.project().root())));
        this.pushRules = pusher.prepare();
        this.opener = new WorkspaceOpener(assignment, context, services.pool(), pusher, plan);
        this.files = opener.open();
        this.builder = new CommitBuilder(assignment, context, steps, files);
        this.deliverer = new Deliverer(assignment, context, steps, files, builder, pusher, pushRules);
        this.say = new DeliveryMessages(assignment.language(), Verdicts.of(context));
    }

    @Override
    public Workspace workspace() {
        return files.workspace();
    }

    @Override
    public Map<String, String> gitVariables() {
        return PushGuard.install(
                journal.hooksFolder(),
                files.folder(),
                pushRules.forbiddingAll(),
                context.services().bash());
    }

    /** There is nothing to guard: pct obeys none of the workspace's git settings. */
    @Override
    public Optional<Guard> guard() {
        return Optional.empty();
    }

    @Override
    public SortedSet<String> usersFiles() {
        return files.start().usersFiles();
    }

    @Override
    public List<String> notesForAgent() {
        TaskWork work = files.work();
        FolderKinds kinds = files.kinds();
        Set<RepoPath> shipped =
                builder.isWanted() ? Set.of() : work.ignoredFiles().paths();
        return Stream.of(
                        say.warning(
                                "prompt.earlierWork",
                                files.start().seed().files().paths()),
                        say.warning("prompt.markers", files.result().marked()),
                        say.warning("prompt.notCarriedOver", files.start().conflicts()),
                        say.warning("prompt.putBack", work.putBack()),
                        say.warning("prompt.packagesRestored", files.result().restored()),
                        say.warning(
                                "prompt.ignoredFiles",
                                work.unshipped().stream()
                                        .filter(not(shipped::contains))
                                        .map(path -> kinds.buildFolderOf(path).orElse(path))
                                        .distinct()
                                        .toList()))
                .flatMap(Optional::stream)
                .toList();
    }

    @Override
    public boolean needsNoTurn() {
        return isPushOnly()
                || (files.destination().replacesTip()
                        && journal.reports()
                                .reduce((earlier, later) -> later)
                                .filter(TaskReport::isApplied)
                                .isPresent()
                        && holdsEarlierWork());
    }

    @Override
    public boolean hasBegun(String turn) {
        return journal.has(turn + "/before");
    }

    @Override
    public <T> T duringTurn(String name, Job job, Supplier<T> turn) {
        journal.doOnce(name + "/before", () -> {
            files.beginTurn();
            opener.noteTurnBegun(files.work());
        });
        T result = turn.get();
        files.update(journal.step(name + "/after", WorkspaceFiles.Result.class, files::endTurn));
        journal.doOnce(name + "/read", () -> {
            opener.noteTurnRead();
            // An answer leaves "continue" with the change before it.
            if (assignment.kind() == TaskKind.OPEN && !files.work().isEmpty()) {
                new LastChange(journal.runId(), journal.number()).saveFor(assignment.project());
            }
            files.copy().startWatching();
        });
        return result;
    }

    @Override
    public Optional<Objection> prepare(String label) {
        if (assignment.kind() == TaskKind.READ_ONLY && assignment.followsUp()) {
            return Optional.empty();
        }
        if (assignment.agent().isEmpty() && !files.start().conflicts().isEmpty()) {
            return Optional.of(new Objection(say.conflict(files.start().conflicts())));
        }
        return new Objections(assignment, files, say, context.services().git())
                .forAgent()
                .or(this::missingGitWork)
                .map(Objection::new)
                .or(() -> builder.isWanted() ? builder.build(label) : Optional.empty());
    }

    @Override
    public Optional<CheckViews> views() {
        return Optional.of(new PrivateViews(assignment, context, files, builder));
    }

    @Override
    public boolean holdsEarlierWork() {
        return files.start().conflicts().isEmpty() && files.result().marked().isEmpty();
    }

    /** Until the task has ended, the commits are those that would be delivered. */
    @Override
    public Changes changes() {
        TaskWork work = isPushOnly() ? SavedWork.of(journal).orElseThrow().work() : files.work();
        Change shown = SavedWork.of(journal)
                .filter(any -> hasEnded && assignment.followsUp())
                .map(SavedWork::shown)
                .orElseGet(work::files);
        return new Changes(
                Stream.concat(shown.paths().stream(), work.git().submodules().keySet().stream())
                        .map(RepoPath::toString)
                        .toList(),
                List.of(),
                List.of(),
                hasEnded || isPushOnly()
                        ? journal.placement().orElseThrow().commits()
                        : builder.built().commits(),
                List.of(),
                false,
                Optional.empty(),
                false);
    }

    @Override
    public String fingerprint() {
        return Ids.of(files.work().files() + " "
                + files.work().git().drafts().stream()
                        .map(GitWork.Draft::message)
                        .toList());
    }

    @Override
    public DeliveryResult deliver(Verdict verdict, Function<String, Verdict> checkAgain) {
        DeliveryResult result = verdict.outcome().isSuccess() && verdict.outcome() != Outcome.ANSWERED
                ? deliverer.deliver(verdict, checkAgain)
                : new DeliveryResult(verdict);
        return result.warning(say.warning("delivery.ignoredNotDelivered", files.ignoredLeftOut()).stream()
                .toList());
    }

    @Override
    public boolean wasDisturbed() {
        return false;
    }

    @Override
    public void end() {
        hasEnded = true;
    }

    /** Lets other tasks have a task's workspace, if it has one. Its steps cannot be replayed afterwards. */
    public static void release(TaskContext context) {
        try {
            WorkspaceOpener.release(context.journal(), context.services().pool());
        } catch (PctException ignored) {
            // The work is safe, and the report must tell of it. gc frees the workspace together with the run.
        }
    }

    /** Work on another branch is refused when it is delivered. */
    private Optional<Verdict> missingGitWork() {
        GitWork done = files.work().git();
        if (assignment.agent().isEmpty()
                || isPushOnly()
                || !done.otherBranches().isEmpty()) {
            return Optional.empty();
        }
        return new OrderedSteps(assignment, context)
                .missingIn(new OrderedSteps.GitState(
                        new Commits(
                                files.copy().store().git(), assignment.project().root()),
                        done.head().or(files.baseline()::head).stream().toList(),
                        !done.tags().isEmpty(),
                        true));
    }

    private boolean isPushOnly() {
        return files.destination().is(Destination.Kind.PUSH_ONLY);
    }
}
