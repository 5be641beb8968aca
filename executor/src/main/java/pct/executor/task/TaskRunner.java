package pct.executor.task;

import static java.util.function.Predicate.not;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import pct.agents.availability.Breakers;
import pct.agents.turn.Agent;
import pct.executor.deliver.DeliveryResult;
import pct.executor.deliver.Fetcher;
import pct.executor.deliver.TaskWorkspace;
import pct.executor.inplace.CheckoutWorkspace;
import pct.executor.inplace.PlainFolderWorkspace;
import pct.executor.isolated.LastChange;
import pct.executor.isolated.PrivateWorkspace;
import pct.executor.journal.Fetched;
import pct.executor.journal.TaskJournal;
import pct.executor.pullrequest.ForgeSteps;
import pct.executor.remote.OwnClone;
import pct.executor.report.Activity;
import pct.executor.report.Outcome;
import pct.executor.report.SecondOpinion;
import pct.executor.report.TaskReport;
import pct.executor.report.Verdict;
import pct.executor.report.Work;
import pct.executor.step.AgentRunRecord;
import pct.executor.step.Assignment;
import pct.executor.step.HistoryRecord;
import pct.executor.step.Services;
import pct.executor.step.StepRunner;
import pct.executor.step.TaskContext;
import pct.executor.step.TaskRecord;
import pct.executor.turn.TokenBudget;
import pct.executor.turn.TurnServices;
import pct.executor.verify.Verdicts;
import pct.router.Target;
import pct.router.Task;
import pct.router.TaskKind;
import pct.router.Wish;
import pct.rules.message.Language;
import pct.system.confine.Confinement;
import pct.system.log.Lines;
import pct.terminal.engine.Job;
import pct.terminal.engine.JobProgress;
import pct.terminal.engine.Worker;
import pct.terminal.history.History;
import pct.terminal.history.StateFile;
import pct.workspace.commit.Hooks;
import pct.workspace.project.Lane;
import pct.workspace.project.Project;
import pct.workspace.project.Workspace;

/** Takes one task through start, auto and summary. Whatever goes wrong becomes its report. */
public final class TaskRunner {

    /** The report, kept before the workspace is released, because a replay of the task's steps needs the workspace. */
    private static final String SUMMARY = "summary";

    private final RunContext run;
    private final TaskContext context;
    private final Services services;
    private final TaskJournal journal;
    private final Verdicts verdicts;

    public TaskRunner(RunContext run, TaskContext context) {
        this.run = run;
        this.context = context;
        this.services = context.services();
        this.journal = context.journal();
        this.verdicts = Verdicts.of(context);
    }

    /** {@code unmetNeed} is the id of a task that had to succeed first, and did not. */
    public TaskReport run(Optional<String> unmetNeed) {
        if (context.task().target() instanceof Target.Invalid invalid) {
            return context.report(new Verdict(Outcome.INVALID_PROJECT, invalid.reason()));
        }
        Optional<TaskReport> summary = journal.find(SUMMARY, TaskReport.class);
        if (summary.isPresent()) {
            PrivateWorkspace.release(context);
            return summary.get();
        }
        Project project = Project.at(((Target.Repository) context.task().target()).root(), services.home());
        HistoryRecord history = historyOf(project);
        try {
            if (context.isCancelled() && !history.hasBegun()) {
                return context.report(verdicts.cancelled());
            }
            // A pull request is repaired whatever has become of those that its task once needed.
            if (unmetNeed.isPresent() && journal.pullRequest().isEmpty()) {
                return context.report(verdicts.needUnmet(unmetNeed.get()));
            }
            OwnClone.of(context.task()).ifPresent(this::update);
            services.redactor().remember(project.root());
            Assignment assignment = run.preflight().assign(context.task(), project.root(), journal);
            TokenBudget budget = new TokenBudget(
                    context,
                    assignment.settings().maxTokens(),
                    run.preflight().request().plan().tasks().size());
            try (Breakers.Permits permits = run.breakers().forTask()) {
                // A task that has begun always goes on, because its agent may still be at work.
                Optional<Verdict> refusal =
                        history.hasBegun() || assignment.agent().isEmpty()
                                ? Optional.empty()
                                : refusal(assignment, permits, budget);
                return refusal.map(context::report)
                        .orElseGet(() -> startAutoSummary(assignment, history, permits, budget));
            }
        } catch (RuntimeException problem) {
            return aborted(problem, history);
        }
    }

    /** Why no turn is worth starting. */
    private Optional<Verdict> refusal(Assignment assignment, Breakers.Permits permits, TokenBudget budget) {
        List<String> usable = assignment.agentNames().stream()
                .filter(name ->
                        services.agents().isInstalled(name, assignment.project().root()))
                .toList();
        // A pass that goes on from earlier work may need no turn.
        return budget.refusal()
                .filter(any ->
                        journal.reports().allMatch(report -> report.work().isEmpty()))
                .map(reason -> new Verdict(Outcome.SKIPPED, reason))
                .or(() -> usable.stream().allMatch(name -> permits.refusal(name).isPresent())
                        ? permits.refusal(usable.get(0)).map(cause -> verdicts.skipped(cause.reason()))
                        : Optional.empty());
    }

    private void update(OwnClone clone) {
        clone.requireBranch(context.task(), false);
        journal.doOnce("clone", () -> {
            context.showProgress(Activity.Stage.START, context.language().say("pr.cloning", clone.url()));
            clone.update(services.environment(), services.forges());
        });
    }

    private TaskReport aborted(RuntimeException problem, HistoryRecord history) {
        stopIfCancelled(history.earlierJobs());
        return context.report(warnIfStarted(context.verdictOnFailure(problem), history));
    }

    private TaskReport startAutoSummary(
            Assignment assignment, HistoryRecord history, Breakers.Permits permits, TokenBudget budget) {
        Lane lane = assignment.inPlace() ? Lane.REPOSITORY : journal.lane().orElse(Lane.REPOSITORY);
        try (StartGate.Permit starting = run.startGate().enter();
                Worker worker = services.workers().openWorker(assignment.project(), lane)) {
            if (!start(assignment, history, worker)) {
                return context.report(
                        history.earlierJobs().isEmpty()
                                ? verdicts.cancelled()
                                : warnIfStarted(verdicts.cancelledMidway(), history));
            }
            StepRunner steps = new StepRunner(worker, history, context);
            TaskReport report;
            try {
                ForgeSteps forge = ForgeSteps.begin(assignment, context);
                report = forge.finish(new Summary(assignment, context, steps)
                        .of(
                                worker.sessionName(),
                                auto(
                                        new TurnServices(
                                                forge.assignment(), context, steps, permits, run.rateLimits(), budget),
                                        forge.notesForAgent(),
                                        starting)));
            } catch (RuntimeException problem) {
                report = aborted(problem, history);
            }
            steps.close(report);

            publishState(assignment, worker);
            journal.put(SUMMARY, report.redacted(services.redactor()));
            PrivateWorkspace.release(context);
            steps.tidy();
            return report;
        }
    }

    /** Returns whether the task reached the front of the project's queue. */
    private boolean start(Assignment assignment, HistoryRecord history, Worker worker) {
        worker.newSessionId().ifPresent(journal::noteNewSession);
        if (history.queue(worker)) {
            publishState(assignment, worker);
        }
        boolean hasTurn = awaitTurn(worker, history.earlierJobs());
        if (hasTurn) {
            history.start(worker);
        }
        return hasTurn;
    }

    private Summary.Result auto(TurnServices turns, List<String> notes, StartGate.Permit starting) {
        Assignment assignment = turns.assignment();
        StepRunner steps = turns.steps();
        requireConfinement(assignment);
        new Fetcher(assignment, context, steps).fetchIfAsked();
        TaskWorkspace workspace = openWorkspace(assignment, steps);
        starting.close();

        String prose =
                run.preflight().request().plan().contextOf(context.journal().number());
        AutoLoop loop = new AutoLoop(
                turns,
                workspace,
                new Prompts(assignment, workspace, Fetched.in(journal), prose, notes, standingObjections()));
        Summary.Result result;
        try {
            Verdict verdict = loop.run();

            DeliveryResult delivery = workspace.deliver(verdict, loop::checkAgain);
            result = new Summary.Result(
                    loop.lastAttempt(),
                    delivery,
                    loop.team(),
                    workspace,
                    loop.examiner().installsDueInCheckout(),
                    loop.messages());
        } catch (RuntimeException problem) {
            Examiner.Round last = loop.aborted(context.verdictOnFailure(problem));
            result = new Summary.Result(
                    last.attempt(),
                    new DeliveryResult(last.verdict()),
                    loop.team(),
                    workspace,
                    List.of(),
                    loop.messages());
        }
        if (assignment.inPlace()
                && assignment.kind() == TaskKind.OPEN
                && !result.attempt().changes().isEmpty()) {
            LastChange.forget(assignment.project());
        }
        loop.examiner().close();
        workspace.end();
        return result;
    }

    private Optional<String> standingObjections() {
        return journal.reports()
                .flatMap(report -> report.work().stream())
                .reduce((earlier, later) -> later)
                .flatMap(Work::review)
                .filter(not(SecondOpinion::approves))
                .map(SecondOpinion::text);
    }

    /** No agent's time is spent on work that could not be checked or committed. */
    private void requireConfinement(Assignment assignment) {
        Confinement confinement = services.confinement();
        if (Stream.concat(assignment.agent().map(Agent::name).stream(), assignment.reviewer().stream())
                .anyMatch(name -> services.agents()
                        .get(name, assignment.project().root())
                        .confinedWith()
                        .isPresent())) {
            confinement.require();
        }
        if (!confinement.isOn() || assignment.oneRun() || assignment.kind() == TaskKind.READ_ONLY) {
            return;
        }
        if (assignment.check().isPresent()
                || assignment.settings().setup().isPresent()
                || (assignment.asks(Wish.GIT_WRITE)
                        && Hooks.of(services.git(), assignment.project().root()).hasAny())) {
            confinement.require();
        }
    }

    private TaskWorkspace openWorkspace(Assignment assignment, StepRunner steps) {
        if (!assignment.inPlace()) {
            return new PrivateWorkspace(
                    assignment, context, steps, run.preflight().request().plan());
        }
        if (assignment.kind() == TaskKind.CHANGE) {
            LastChange.forget(assignment.project());
        }
        return assignment.underGit()
                ? new CheckoutWorkspace(assignment, context, steps)
                : new PlainFolderWorkspace(Workspace.inPlace(assignment.project()));
    }

    /**
     * A cancelled task continues only if an earlier runner had begun it. Its jobs are then stopped, and their changes
     * must still be reported.
     */
    private boolean awaitTurn(Worker worker, List<Job> earlierJobs) {
        Language language = context.language();
        context.showProgress(Activity.Stage.START, language.say("progress.session", worker.sessionName()));
        if (earlierJobs.stream().anyMatch(job -> job.progress() instanceof JobProgress.Running)) {
            context.showProgress(Activity.Stage.WAITING, language.say("progress.waitingForStep"));
        } else if (worker.waits()) {
            context.showProgress(Activity.Stage.WAITING, language.say("progress.waitingForTask"));
        }
        if (worker.awaitTurn(context.cancellation())) {
            return true;
        }
        if (!context.isCancelled() || earlierJobs.isEmpty()) {
            return false;
        }
        stopIfCancelled(earlierJobs);
        return worker.awaitTurnBriefly();
    }

    /** Stops the jobs that a dead runner left running in other windows. */
    private void stopIfCancelled(List<Job> earlierJobs) {
        if (context.isCancelled()) {
            earlierJobs.forEach(services.workers()::stop);
        }
    }

    private HistoryRecord historyOf(Project project) {
        History history = new History(project);
        Task task = context.task();
        return run.preflight()
                .request()
                .exec()
                .<HistoryRecord>map(exec -> new AgentRunRecord(
                        history,
                        journal,
                        task.agent().orElseThrow() + " exec "
                                + Lines.oneLine(services.redactor().text(task.instruction())),
                        exec.phase()))
                .orElseGet(() -> new TaskRecord(history, journal));
    }

    private void publishState(Assignment assignment, Worker worker) {
        new StateFile(
                        assignment.project(),
                        services.environment(),
                        services.redactor(),
                        line -> context.showProgress(Activity.Stage.START, line),
                        run.preflight().request().writesStateFile())
                .publish(worker.sessionName(), services.clock().instant());
    }

    /** Adds that the agent may have done more than is listed, if it had started in place. */
    private Verdict warnIfStarted(Verdict verdict, HistoryRecord history) {
        return history.earlierJobs().isEmpty() || journal.placement().isPresent()
                ? verdict
                : verdicts.mayHaveChanged(verdict);
    }
}
