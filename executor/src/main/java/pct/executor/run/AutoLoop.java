package pct.executor.run;

import io.github.resilience4j.retry.Retry;
import io.github.resilience4j.retry.RetryConfig;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import pct.executor.agent.Agent;
import pct.executor.agent.Reply;
import pct.executor.agent.Turn;
import pct.executor.agent.Usage;
import pct.executor.check.Check;
import pct.executor.check.CheckRun;
import pct.executor.process.ShellWords;
import pct.executor.report.Changes;
import pct.executor.terminal.Ending;
import pct.executor.terminal.Launch;
import pct.executor.terminal.Step;
import pct.router.Language;

/** The agent, then the check, and again with the failure until the judge is content or the attempts are used up. */
final class AutoLoop {
    private final Assignment assignment;
    private final Toolkit toolkit;
    private final Bench bench;
    private final ChangeTracker tracker;
    private final Language language;
    private final Map<String, Usage> usageByThread = new HashMap<>();
    private Optional<Round> previous = Optional.empty();
    private int attempts;
    private boolean checkHasRun;

    /** An attempt and the verdict on it. */
    record Round(Attempt attempt, Verdict verdict) {}

    AutoLoop(Assignment assignment, Toolkit toolkit, Bench bench, ChangeTracker tracker) {
        this.assignment = assignment;
        this.toolkit = toolkit;
        this.bench = bench;
        this.tracker = tracker;
        this.language = assignment.language();
    }

    /** Returns the last round. If something outside the task goes wrong, that round still tells what had been done. */
    Round run(Function<RuntimeException, Verdict> obstacle) {
        try {
            return loop();
        } catch (RuntimeException problem) {
            Verdict verdict = obstacle.apply(problem);
            return new Round(
                    new Attempt(attempts, Optional.empty(), Optional.empty(), tracker.changes()),
                    attempts == 0 ? verdict : new Verdicts(language).mayHaveChanged(verdict));
        }
    }

    private Round loop() {
        Optional<CheckRun> baseline = assignment
                .check()
                .filter(check -> assignment.needsBaseline())
                .map(check -> runCheck(check, "0-check", language.say("check before the work", "开工前检查")));
        Judge judge = new Judge(assignment, baseline, toolkit.failures());
        if (baseline.filter(run -> run.ending() instanceof Ending.Interrupted || run.ending() instanceof Ending.Lost)
                .isPresent()) {
            Attempt none = new Attempt(0, Optional.empty(), baseline, Changes.NONE);
            return new Round(none, judge.judge(none, checkHasRun));
        }
        RetryConfig retries = RetryConfig.<Round>custom()
                .maxAttempts(assignment.maxAttempts())
                .waitDuration(Duration.ZERO)
                .retryOnResult(round -> round.verdict().isWorthRetrying())
                .retryOnException(failure -> false)
                .build();
        return Retry.of("auto", retries).executeSupplier(() -> round(judge));
    }

    /** An agent counts tokens for a whole thread, so only different threads add up. */
    Optional<Usage> usage() {
        return usageByThread.values().stream().reduce(Usage::plus);
    }

    private Round round(Judge judge) {
        previous.ifPresent(round -> bench.announce(round.verdict().reason()));
        int number = attempts + 1;
        bench.beginAttempt(number);
        Optional<AgentRun> turn = assignment.agent().map(agent -> tracker.during(() -> runAgent(agent, number)));
        Optional<CheckRun> checked = assignment
                .check()
                .filter(check -> turn.map(AgentRun::finished).orElse(true))
                .map(check -> runCheck(check, number + "-check", language.say("check", "检查")));
        attempts = number;
        Attempt attempt = new Attempt(number, turn, checked, tracker.changes());
        previous = Optional.of(new Round(attempt, judge.judge(attempt, checkHasRun)));
        return previous.get();
    }

    private AgentRun runAgent(Agent agent, int number) {
        attempts = number;
        Optional<String> thread = previous.flatMap(round -> round.attempt().agent())
                .flatMap(run -> run.reply().thread());
        String prompt = previous.map(round -> RetryPrompt.of(
                        assignment,
                        round.verdict(),
                        toolkit.failures().excerpt(round.attempt().failedOutput())))
                .orElse(assignment.task().instruction());
        Turn turn = agent.turn(assignment.root(), assignment.access(), thread);
        Launch launch = Launch.of(turn.command(), assignment.root(), toolkit.environment())
                .with("PCT_ATTEMPT", Integer.toString(number))
                .with("PCT_TASK_KIND", assignment.kind().label())
                .reading(prompt);
        String title =
                language.say("attempt %d/%d: %s", "第 %d/%d 次尝试：%s", number, assignment.maxAttempts(), agent.name());
        Bench.Done done = bench.run(
                number + "-agent",
                ShellWords.join(turn.command()),
                new Step(title, launch, assignment.settings().timeoutOrDefault(), turn.narrator()));
        Reply reply = turn.reply(done.ending(), done.log());
        reply.usage().ifPresent(usage -> usageByThread.put(reply.thread().orElse(title), usage));
        return new AgentRun(agent.name(), done.ending(), reply, done.log().ends());
    }

    private CheckRun runCheck(Check check, String name, String heading) {
        Step step = new Step(
                language.say("%s: %s", "%s：%s", heading, check.command()),
                check.launch(toolkit.sessions().bash(), assignment.root(), toolkit.environment()),
                assignment.settings().checkTimeoutOrDefault(),
                Optional.empty());
        Bench.Done done = bench.run(name, check.command(), step);
        CheckRun run = CheckRun.of(check, done.ending(), done.log().ends(), toolkit.rules());
        checkHasRun |= run.result() != CheckRun.Result.NOTHING_RAN;
        return run;
    }
}
