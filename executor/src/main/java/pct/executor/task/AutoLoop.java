package pct.executor.task;

import io.github.resilience4j.retry.Retry;
import io.github.resilience4j.retry.RetryConfig;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import pct.executor.check.Check;
import pct.executor.check.CheckRun;
import pct.executor.deliver.TaskWorkspace;
import pct.executor.journal.TaskJournal;
import pct.executor.report.Activity;
import pct.executor.report.Verdict;
import pct.executor.step.Assignment;
import pct.executor.step.Services;
import pct.executor.step.StepRunner;
import pct.executor.step.TaskContext;
import pct.executor.verify.AgentRun;
import pct.executor.verify.Attempt;
import pct.executor.verify.Judge;
import pct.executor.verify.Verdicts;
import pct.rules.message.Language;
import pct.system.log.Log;
import pct.system.process.Ending;
import pct.terminal.engine.Step;

/**
 * Runs the agent and then the check, and retries with the failure until the verdict is final or no attempts are left.
 */
final class AutoLoop {
    private static final int MAX_REPEATS = 3;

    private final Assignment assignment;
    private final Services services;
    private final TaskJournal journal;
    private final Verdicts verdicts;
    private final StepRunner steps;
    private final TaskWorkspace workspace;
    private final Optional<AgentSession> agentSession;
    private final Language language;
    private final List<Failure> failures = new ArrayList<>();
    private Optional<Round> previous = Optional.empty();
    private int attempts;
    private boolean checkHasRun;

    /** An attempt and the verdict on it. */
    record Round(Attempt attempt, Verdict verdict) {}

    /** What makes two failed attempts the same. */
    private record Failure(String reason, Set<String> signature, String files) {}

    private record RecordedCheck(Ending ending, Log log) {}

    AutoLoop(
            Assignment assignment,
            TaskContext context,
            StepRunner steps,
            TaskWorkspace workspace,
            Optional<AgentSession> agentSession) {
        this.assignment = assignment;
        this.services = context.services();
        this.journal = context.journal();
        this.verdicts = Verdicts.of(context);
        this.steps = steps;
        this.workspace = workspace;
        this.agentSession = agentSession;
        this.language = assignment.language();
    }

    /** Returns the last round. */
    Round run() {
        Optional<CheckRun> baseline =
                assignment.check().filter(check -> assignment.needsBaseline()).flatMap(this::baseline);
        Judge judge = new Judge(assignment, baseline, services.failures(), verdicts);
        if (baseline.filter(run -> run.ending().isCancellation()).isPresent()) {
            Attempt none = new Attempt(0, Optional.empty(), baseline, workspace.changes());
            return new Round(none, judge.judge(none, checkHasRun));
        }
        RetryConfig retries = RetryConfig.<Round>custom()
                .maxAttempts(assignment.maxAttempts())
                .waitDuration(Duration.ZERO)
                .retryOnResult(round -> round.verdict().isWorthRetrying() && !isStuck())
                .retryOnException(failure -> false)
                .build();
        Round last = Retry.of("auto", retries).executeSupplier(() -> round(judge));
        return isStuck() && attempts < assignment.maxAttempts()
                ? new Round(last.attempt(), verdicts.stuck(last.verdict(), MAX_REPEATS))
                : last;
    }

    /** What is known of the work when something outside the task has gone wrong. */
    Round aborted(Verdict failure) {
        return new Round(
                new Attempt(attempts, Optional.empty(), Optional.empty(), workspace.changes()),
                attempts == 0 ? failure : verdicts.mayHaveChanged(failure));
    }

    /**
     * If an earlier pass has changed the project, its baseline is reused. A new one would count that pass's failures as
     * having existed before the task.
     */
    private Optional<CheckRun> baseline(Check check) {
        String name = "0-check";
        if (!workspace.changes().isEmpty()) {
            return journal.inEachPass(name, RecordedCheck.class)
                    .filter(run -> !run.ending().isCancellation())
                    .findFirst()
                    .map(run -> read(check, run));
        }
        return Optional.of(runCheck(check, name, language.say("progress.baselineCheck")));
    }

    private Round round(Judge judge) {
        int number = ++attempts;
        steps.beginAttempt(number, previous.map(round -> round.verdict().reason()));
        Optional<AgentRun> turn = agentSession
                .filter(agent -> number > 1 || !workspace.needsNoTurn())
                .map(agent -> agent.attempt(number, prompt()));
        Optional<CheckRun> checked = assignment
                .check()
                .filter(check -> turn.map(AgentRun::finished).orElse(true))
                .map(check -> runCheck(check, number + "-check", language.say("progress.check")));
        Attempt attempt = new Attempt(number, turn, checked, workspace.changes());
        Verdict verdict = judge.judge(attempt, checkHasRun);
        failures.add(new Failure(
                verdict.reason(), services.failures().signature(attempt.failedOutput()), workspace.fingerprint()));
        previous = Optional.of(new Round(attempt, verdict));
        return previous.get();
    }

    private boolean isStuck() {
        return failures.size() >= MAX_REPEATS
                && Set.copyOf(failures.subList(failures.size() - MAX_REPEATS, failures.size()))
                                .size()
                        == 1;
    }

    private String prompt() {
        Prompts prompts = new Prompts(assignment, workspace.usersFiles());
        return previous.map(round -> prompts.retry(
                        round.verdict(),
                        services.failures().excerpt(round.attempt().failedOutput()),
                        services.redactor(),
                        steps::instructionFile))
                .orElseGet(prompts::first);
    }

    private CheckRun runCheck(Check check, String name, String heading) {
        Step step = new Step(
                services.redactor().text(language.say("progress.checkCommand", heading, check.command())),
                check.launch(services.bash(), workspace.workspace().folder(), services.environment()),
                assignment.settings().checkTimeoutOrDefault());
        return read(
                check,
                steps.run(
                        Activity.Stage.CHECK,
                        name,
                        check.command(),
                        step,
                        RecordedCheck.class,
                        (job, ending) -> new RecordedCheck(ending, job.log())));
    }

    private CheckRun read(Check check, RecordedCheck recorded) {
        CheckRun run = CheckRun.of(check, recorded.ending(), recorded.log().ends(), services.rules());
        checkHasRun |= run.result() != CheckRun.Result.NOTHING_RAN;
        return run;
    }
}
