package pct.executor.task;

import io.github.resilience4j.retry.Retry;
import io.github.resilience4j.retry.RetryConfig;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import pct.agents.turn.Closing;
import pct.executor.deliver.TaskWorkspace;
import pct.executor.journal.Replies;
import pct.executor.journal.TaskJournal;
import pct.executor.report.Outcome;
import pct.executor.report.TaskReport;
import pct.executor.report.Verdict;
import pct.executor.report.Work;
import pct.executor.step.Assignment;
import pct.executor.step.ConfinedSteps;
import pct.executor.step.Services;
import pct.executor.step.StepRunner;
import pct.executor.step.TaskContext;
import pct.executor.verify.AgentRun;
import pct.executor.verify.Attempt;
import pct.executor.verify.Verdicts;
import pct.workspace.project.Workspace;

/** Runs the agent and then the check, and retries with the failure until the verdict is final or no attempts are left. */
final class AutoLoop {
    private static final int MAX_REPEATS = 3;
    /** Marks a pass whose work is done, and could not be checked for a reason outside it. */
    private static final String UNCHECKED = "unchecked";

    private final Assignment assignment;
    private final Services services;
    private final TaskJournal journal;
    private final Verdicts verdicts;
    private final StepRunner steps;
    private final TaskWorkspace workspace;
    private final Examiner examiner;
    private final Optional<AgentSession> agentSession;
    private final Prompts prompts;
    private final List<String> replies;
    private final List<String> messages = new ArrayList<>();
    private final List<Failure> failures = new ArrayList<>();
    private Optional<Examiner.Round> latest = Optional.empty();
    private int attempts;

    /** What makes two failed attempts the same. */
    private record Failure(String reason, Set<String> signature, String files) {}

    AutoLoop(
            Assignment assignment,
            TaskContext context,
            StepRunner steps,
            TaskWorkspace workspace,
            Optional<AgentSession> agentSession,
            Prompts prompts) {
        this.assignment = assignment;
        this.services = context.services();
        this.journal = context.journal();
        this.verdicts = Verdicts.of(context);
        this.steps = steps;
        this.workspace = workspace;
        this.examiner = new Examiner(new ConfinedSteps(assignment, context, steps), workspace);
        this.agentSession = agentSession;
        this.prompts = prompts;
        this.replies = new Replies(journal).fresh();
    }

    /** Returns the verdict on the last attempt. */
    Verdict run() {
        latest = examiner.prepare();
        if (latest.isPresent()) {
            return latest.get().verdict();
        }
        RetryConfig retries = RetryConfig.<Verdict>custom()
                .maxAttempts(
                        !assignment.inPlace() && replies.isEmpty() && workspace.needsNoTurn()
                                ? 1
                                : assignment.maxAttempts())
                .waitDuration(Duration.ZERO)
                .retryOnResult(this::goesOn)
                .retryOnException(failure -> false)
                .build();
        Verdict last = Retry.of("auto", retries).executeSupplier(this::attempt);
        if (last.outcome() == Outcome.BLOCKED
                && (lastAttempt().evidence().isPresent()
                        || lastAttempt().objection().isPresent())) {
            journal.doOnce(UNCHECKED, () -> {});
        }
        return isStuck() && attempts < assignment.maxAttempts() ? verdicts.stuck(last, MAX_REPEATS) : last;
    }

    /** Checks the last attempt's work once more, with no turn. */
    Verdict checkAgain(String label) {
        latest = Optional.of(examiner.examineAgain(label, lastAttempt()));
        return latest.get().verdict();
    }

    Attempt lastAttempt() {
        return latest.orElseThrow().attempt();
    }

    /** The agent's last message in each attempt. */
    List<String> messages() {
        return List.copyOf(messages);
    }

    Examiner examiner() {
        return examiner;
    }

    /** What is known of the work when something outside the task has gone wrong. */
    Examiner.Round aborted(Verdict failure) {
        return new Examiner.Round(
                new Attempt(attempts, workspace.changes()),
                attempts == 0 || !assignment.inPlace() ? failure : verdicts.mayHaveChanged(failure));
    }

    private Verdict attempt() {
        int number = ++attempts;
        steps.beginAttempt(number, latest.map(round -> round.verdict().reason()));
        Optional<AgentRun> turn = agentSession
                .filter(agent -> number > 1 || !startsWithCheck())
                .map(agent -> agent.attempt(number, prompt()));
        Examiner.Round round = examiner.examine(number, turn);
        latest = Optional.of(round);
        round.attempt()
                .closing()
                .map(Closing::text)
                .or(() -> turn.flatMap(run -> run.reply().answer()))
                .filter(text -> !text.isEmpty())
                .ifPresent(messages::add);
        failures.add(new Failure(
                round.verdict().reason(),
                services.failures().signature(round.attempt().failedOutput()),
                workspace.fingerprint()));
        return round.verdict();
    }

    private boolean startsWithCheck() {
        return replies.isEmpty()
                && (workspace.needsNoTurn()
                        || (journal.inPass(journal.pass() - 1, UNCHECKED, Boolean.class)
                                        .isPresent()
                                && workspace.holdsEarlierWork()
                                && !workspace.changes().isEmpty()));
    }

    /** An agent that is made to go on after it has given up is likelier to cheat. A turn that has begun is always read. */
    private boolean goesOn(Verdict verdict) {
        return (verdict.isWorthRetrying()
                        && !isStuck()
                        && lastAttempt().closedWith(Closing.Kind.GAVE_UP).isEmpty())
                || (!assignment.oneRun() && workspace.hasBegun(steps.firstTurnOf(attempts + 1)));
    }

    private boolean isStuck() {
        return failures.size() >= MAX_REPEATS
                && Set.copyOf(failures.subList(failures.size() - MAX_REPEATS, failures.size()))
                                .size()
                        == 1;
    }

    private String prompt() {

        // Cached files, such as Python's bytecode, may still name the checkout.
        Workspace folder = workspace.workspace();
        return latest.map(round -> prompts.retry(
                        round.verdict(),
                        folder.inward(folder.outward(
                                services.failures().excerpt(round.attempt().failedOutput()))),
                        services.redactor(),
                        steps::instructionFile))
                .orElseGet(() -> replies.isEmpty()
                        ? prompts.first()
                        : prompts.reply(
                                replies,
                                journal.previousReport()
                                        .flatMap(TaskReport::work)
                                        .flatMap(Work::answer)));
    }
}
