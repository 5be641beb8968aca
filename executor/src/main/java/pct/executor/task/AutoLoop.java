package pct.executor.task;

import io.github.resilience4j.retry.Retry;
import io.github.resilience4j.retry.RetryConfig;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import pct.executor.check.CheckRun;
import pct.executor.deliver.TaskWorkspace;
import pct.executor.report.Outcome;
import pct.executor.report.Verdict;
import pct.executor.step.Assignment;
import pct.executor.step.Services;
import pct.executor.step.StepRunner;
import pct.executor.step.TaskContext;
import pct.executor.verify.AgentRun;
import pct.executor.verify.Attempt;
import pct.executor.verify.Judge;
import pct.executor.verify.Objection;
import pct.executor.verify.Verdicts;
import pct.workspace.project.Workspace;

/** Runs the agent and then the check, and retries with the failure until the verdict is final or no attempts are left. */
final class AutoLoop {
    private static final int MAX_REPEATS = 3;

    private final Assignment assignment;
    private final Services services;
    private final Verdicts verdicts;
    private final StepRunner steps;
    private final TaskWorkspace workspace;
    private final CheckSteps checks;
    private final Optional<AgentSession> agentSession;
    private final List<Failure> failures = new ArrayList<>();
    private Optional<CheckRun> baseline = Optional.empty();
    private Optional<Round> latest = Optional.empty();
    private int attempts;

    /** An attempt and the verdict on it. */
    record Round(Attempt attempt, Verdict verdict) {}

    /** What makes two failed attempts the same. */
    private record Failure(String reason, Set<String> signature, String files) {}

    AutoLoop(
            Assignment assignment,
            TaskContext context,
            StepRunner steps,
            TaskWorkspace workspace,
            Optional<AgentSession> agentSession) {
        this.assignment = assignment;
        this.services = context.services();
        this.verdicts = Verdicts.of(context);
        this.steps = steps;
        this.workspace = workspace;
        this.checks = new CheckSteps(assignment, context, steps, workspace);
        this.agentSession = agentSession;
    }

    /** Returns the verdict on the last attempt. */
    Verdict run() {
        baseline =
                assignment.check().filter(check -> assignment.needsBaseline()).flatMap(checks::baseline);
        if (baseline.filter(run -> run.ending().isCancellation()).isPresent()) {
            return judge(new Attempt(0, Optional.empty(), baseline, workspace.changes()));
        }
        RetryConfig retries = RetryConfig.<Verdict>custom()
                .maxAttempts(!assignment.inPlace() && workspace.needsNoTurn() ? 1 : assignment.maxAttempts())
                .waitDuration(Duration.ZERO)
                .retryOnResult(verdict -> verdict.isWorthRetrying() && !isStuck())
                .retryOnException(failure -> false)
                .build();
        Verdict last = Retry.of("auto", retries).executeSupplier(this::attempt);
        return isStuck() && attempts < assignment.maxAttempts() ? verdicts.stuck(last, MAX_REPEATS) : last;
    }

    /** Checks the last attempt's work once more, with no turn. */
    Verdict checkAgain(String label) {
        return check(label, lastAttempt().agent());
    }

    Attempt lastAttempt() {
        return latest.orElseThrow().attempt();
    }

    /** What is known of the work when something outside the task has gone wrong. */
    Round aborted(Verdict failure) {
        return new Round(
                new Attempt(attempts, Optional.empty(), Optional.empty(), workspace.changes()),
                attempts == 0 || !assignment.inPlace() ? failure : verdicts.mayHaveChanged(failure));
    }

    private Verdict attempt() {
        int number = ++attempts;
        steps.beginAttempt(number, latest.map(round -> round.verdict().reason()));
        Optional<AgentRun> turn = agentSession
                .filter(agent -> number > 1 || !workspace.needsNoTurn())
                .map(agent -> agent.attempt(number, prompt()));
        Verdict verdict = check(Integer.toString(number), turn);
        failures.add(new Failure(
                verdict.reason(),
                services.failures().signature(lastAttempt().failedOutput()),
                workspace.fingerprint()));
        return verdict;
    }

    private Verdict check(String label, Optional<AgentRun> turn) {
        boolean finished = turn.map(AgentRun::finished).orElse(true);
        Optional<Objection> objection = finished ? workspace.prepare(label) : Optional.empty();
        Optional<CheckRun> checked = assignment
                .check()
                .filter(check -> finished && objection.isEmpty())
                .map(check -> checks.run(check, TaskWorkspace.View.RESULT, label + "-check"));
        Verdict verdict = judge(new Attempt(attempts, turn, objection, checked, workspace.changes()));
        // Another attempt cannot help if all that is missing is the user's own uncommitted work.
        return checked.filter(run -> run.result() == CheckRun.Result.FAILED
                        && (verdict.outcome() == Outcome.FAILED
                                || verdict.outcome().isSuccess())
                        && workspace.hidesUsersWork())
                .filter(run -> checks.run(run.check(), TaskWorkspace.View.WITH_USERS_WORK, label + "-check-uncommitted")
                                .result()
                        == CheckRun.Result.PASSED)
                .map(run -> verdicts.needsUsersWork(run, workspace.usersFiles()))
                .orElse(verdict);
    }

    private Verdict judge(Attempt attempt) {
        Verdict verdict =
                new Judge(assignment, baseline, services.failures(), verdicts).judge(attempt, checks.hasFoundTests());
        latest = Optional.of(new Round(attempt, verdict));
        return verdict;
    }

    private boolean isStuck() {
        return failures.size() >= MAX_REPEATS
                && Set.copyOf(failures.subList(failures.size() - MAX_REPEATS, failures.size()))
                                .size()
                        == 1;
    }

    private String prompt() {
        Prompts prompts = new Prompts(assignment, workspace);
        // Cached files, such as Python's bytecode, may still name the checkout.
        Workspace folder = workspace.workspace();
        return latest.map(round -> prompts.retry(
                        round.verdict(),
                        folder.inward(folder.outward(
                                services.failures().excerpt(round.attempt().failedOutput()))),
                        services.redactor(),
                        steps::instructionFile))
                .orElseGet(prompts::first);
    }
}
