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
import pct.executor.turn.Authors;
import pct.executor.turn.Reviewer;
import pct.executor.turn.Team;
import pct.executor.turn.TurnServices;
import pct.executor.verify.AgentRun;
import pct.executor.verify.Attempt;
import pct.executor.verify.Verdicts;
import pct.system.log.Lines;
import pct.workspace.project.Workspace;

/** Runs the agent and then the check, and retries with the failure until the verdict is final or no attempts are left. */
final class AutoLoop {
    private static final int MAX_REPEATS = 3;
    /** Marks a pass whose work is done, and could not be checked or reviewed for a reason outside it. */
    private static final String UNCHECKED = "unchecked";

    private final Assignment assignment;
    private final Services services;
    private final TaskJournal journal;
    private final Verdicts verdicts;
    private final StepRunner steps;
    private final TaskWorkspace workspace;
    private final Examiner examiner;
    private final Team team;
    private final Prompts prompts;
    private final List<String> replies;
    private final List<String> messages = new ArrayList<>();
    private final List<Failure> failures = new ArrayList<>();
    private Optional<Examiner.Round> latest = Optional.empty();
    private int attempts;
    private Optional<String> reviewersObjections = Optional.empty();

    /** What makes two failed attempts the same. */
    private record Failure(String reason, Set<String> signature, String files) {}

    AutoLoop(TurnServices turns, TaskWorkspace workspace, Prompts prompts) {
        TaskContext context = turns.context();
        this.assignment = turns.assignment();
        this.services = context.services();
        this.journal = context.journal();
        this.verdicts = Verdicts.of(context);
        this.steps = turns.steps();
        this.workspace = workspace;
        this.examiner = new Examiner(new ConfinedSteps(assignment, context, steps), workspace);
        this.team = Team.of(turns, workspace);
        this.prompts = prompts;
        this.replies = new Replies(journal).fresh();
    }

    /** Returns the verdict on the last attempt. */
    Verdict run() {
        latest = examiner.prepare();
        if (latest.isPresent()) {
            return latest.get().verdict();
        }
        boolean onlyDelivers = !assignment.inPlace() && replies.isEmpty() && workspace.needsNoTurn();
        Optional<String> ordered = team.reviewer()
                .filter(any -> new Replies(journal).onlyOrderDelivery())
                .map(any -> journal.step("ordered", String.class, workspace::fingerprint));
        Verdict checked = attemptUpTo(onlyDelivers ? 1 : assignment.maxAttempts());
        Verdict last = team.reviewer()
                // The user who orders work to be delivered as it is has overruled the reviewer.
                .filter(any -> !onlyDelivers && !ordered.equals(Optional.of(workspace.fingerprint())))
                .map(reviewer -> reviewed(reviewer, checked))
                .orElse(checked);
        return team.budget()
                .latestRefusal()
                .map(why -> verdicts.outOfTokens(last, why))
                .orElse(last);
    }

    Team team() {
        return team;
    }

    private Verdict attemptUpTo(int lastNumber) {
        RetryConfig retries = RetryConfig.<Verdict>custom()
                .maxAttempts(lastNumber - attempts)
                .waitDuration(Duration.ZERO)
                .retryOnResult(verdict -> attempts < lastNumber && goesOn(verdict))
                .retryOnException(failure -> false)
                .build();
        Verdict last = Retry.of("auto", retries).executeSupplier(this::attempt);
        if (last.outcome() == Outcome.BLOCKED
                && (lastAttempt().evidence().isPresent()
                        || lastAttempt().objection().isPresent())) {
            journal.doOnce(UNCHECKED, () -> {});
        }
        return isStuck() && attempts < lastNumber ? verdicts.stuck(last, MAX_REPEATS) : last;
    }

    /** The reviewer's objections go back to the author once, even if no attempt is left. */
    private Verdict reviewed(Reviewer reviewer, Verdict checked) {
        if (!checked.outcome().isSuccess()
                || !reviewer.hasWorkToJudge(lastAttempt().changes())) {
            return checked;
        }
        boolean isFirst = reviewer.opinion().isEmpty();
        Reviewer.Result result =
                reviewer.review(attempts, checked, prompts.first(), String.join("", Lines.last(messages, 1)));
        if (!result.wasJudged()) {
            journal.doOnce(UNCHECKED, () -> {});
        }
        if (!isFirst || result.objections().isEmpty() || !hasTokens()) {
            return result.verdict();
        }
        reviewersObjections = result.objections();
        latest = Optional.of(new Examiner.Round(lastAttempt(), result.verdict()));
        return reviewed(reviewer, attemptUpTo(Math.max(attempts + 1, assignment.maxAttempts())));
    }

    private boolean hasTokens() {
        String turn = steps.firstTurnOf(attempts + 1);
        return workspace.hasBegun(turn)
                || team.budget().refusalAt(turn + "/attempt").isEmpty();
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
        Optional<Authors> authors = team.authors().filter(any -> number > 1 || !startsWithCheck());
        Optional<AgentRun> turn = authors.flatMap(it -> it.attempt(number, prompt()));
        if (authors.isPresent() && turn.isEmpty()) {
            attempts--;
            latest = latest.or(() -> Optional.of(
                    new Examiner.Round(new Attempt(0, workspace.changes()), new Verdict(Outcome.SKIPPED, ""))));
            return latest.get().verdict();
        }
        reviewersObjections = Optional.empty();
        Examiner.Round round = examiner.examine(number, turn);
        latest = Optional.of(round);
        round.attempt()
                .closing()
                .map(Closing::text)
                .or(() -> turn.flatMap(run -> run.reply().answer()).map(Closing::withoutStatus))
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
        if (team.budget().latestRefusal().isPresent()
                || team.reviewer()
                        .filter(reviewer -> reviewer.hasBegun(attempts))
                        .isPresent()) {
            return false;
        }
        return (!assignment.oneRun() && workspace.hasBegun(steps.firstTurnOf(attempts + 1)))
                || (verdict.isWorthRetrying()
                        && !isStuck()
                        && lastAttempt().closedWith(Closing.Kind.GAVE_UP).isEmpty()
                        && hasTokens());
    }

    private boolean isStuck() {
        return failures.size() >= MAX_REPEATS
                && Set.copyOf(failures.subList(failures.size() - MAX_REPEATS, failures.size()))
                                .size()
                        == 1;
    }

    private String prompt() {
        if (reviewersObjections.isPresent()) {
            return prompts.objections(
                    workspace.workspace().inward(reviewersObjections.get()),
                    services.redactor(),
                    steps::instructionFile);
        }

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
