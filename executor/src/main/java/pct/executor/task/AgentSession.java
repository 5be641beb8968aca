package pct.executor.task;

import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import pct.agents.turn.Agent;
import pct.agents.turn.Brief;
import pct.agents.turn.Fault;
import pct.agents.turn.Usage;
import pct.checks.Check;
import pct.executor.deliver.TaskWorkspace;
import pct.executor.journal.TaskJournal;
import pct.executor.push.PushGuard;
import pct.executor.step.Assignment;
import pct.executor.step.Services;
import pct.executor.step.StepRunner;
import pct.executor.step.TaskContext;
import pct.executor.verify.AgentRun;
import pct.executor.verify.Verdicts;
import pct.router.TaskKind;
import pct.router.Wish;
import pct.rules.config.Environment;

/** One task's turns with its agent: it keeps the thread, and waits out limits and outages. */
final class AgentSession {
    private static final String OWN_THREAD = "conversation";

    private final Assignment assignment;
    private final Agent agent;
    private final Services services;
    private final TaskJournal journal;
    private final Verdicts verdicts;
    private final StepRunner steps;
    private final TaskWorkspace workspace;
    private final Map<String, String> gitVariables;
    private final FaultPauses pauses;
    private final RateLimits rateLimits;
    private final Optional<LastThread> continued;
    private final Map<String, Usage> usageByThread = new HashMap<>();
    private final Set<String> threads = new HashSet<>();
    private Optional<String> thread;

    private record Start(Optional<LastThread> thread) {}

    AgentSession(
            Assignment assignment,
            TaskContext context,
            StepRunner steps,
            TaskWorkspace workspace,
            RateLimits rateLimits) {
        this.assignment = assignment;
        this.agent = assignment.agent().orElseThrow();
        this.services = context.services();
        this.journal = context.journal();
        this.verdicts = Verdicts.of(context);
        this.steps = steps;
        this.workspace = workspace;
        this.gitVariables = workspace.gitVariables();
        this.rateLimits = rateLimits;
        this.pauses = new FaultPauses(services.config().waitLimits());
        this.continued = journal.step("thread", Start.class, () -> new Start(threadToContinue()))
                .thread();
        this.thread = continued.map(LastThread::id);
    }

    /** One attempt, which may take several turns. */
    AgentRun attempt(int number, String prompt) {
        for (int count = 1; ; count++) {
            String name = steps.turnName(count);
            boolean resumed = thread.isPresent();
            if (!workspace.hasBegun(name)) {
                awaitRateLimit(name);
            }
            AgentRun run = workspace.duringTurn(name, steps.job(name), () -> turn(name, number, prompt));
            Optional<Fault> fault = run.faultAfterNormalExit();
            if (resumed
                    && fault.filter(it -> it.kind() == Fault.Kind.THREAD_GONE).isPresent()) {
                continue;
            }
            if (fault.filter(FaultPauses::concerns).isEmpty()) {
                return run;
            }
            FaultPauses.Pause pause = journal.step(
                    name + "/pause",
                    FaultPauses.Pause.class,
                    () -> pauses.after(fault.get(), services.clock().instant()));
            if (pause.until().isEmpty()) {
                return run;
            }
            Instant until = pause.until().get();
            pauses.spend(fault.get(), pause);
            if (fault.get().kind() == Fault.Kind.LIMIT) {
                rateLimits.put(agent.name(), until);
            }
            if (!steps.pause(name, verdicts.waiting(agent.name(), fault.get(), pause.from(), until), until)) {
                return run.interrupted();
            }
        }
    }

    /** An agent counts tokens for a whole thread, so only different threads add up. */
    Optional<Usage> usage() {
        return usageByThread.values().stream().reduce(Usage::plus);
    }

    /** Whether the task was to go on with an earlier thread, and the agent has begun a new one. */
    boolean lostThread() {
        return (assignment.asks(Wish.CONTINUE) || (assignment.followsUp() && continued.isPresent()))
                && !threads.isEmpty()
                && continued.filter(last -> threads.contains(last.id())).isEmpty();
    }

    private Optional<LastThread> threadToContinue() {
        return journal.findLasting(OWN_THREAD, LastThread.class)
                .filter(any -> assignment.followsUp())
                .or(() -> LastThread.of(assignment.project())
                        .filter(any -> assignment.asks(Wish.CONTINUE) && !assignment.oneRun()))
                .filter(last -> last.agent().equals(agent.name()));
    }

    /** A cancellation during the wait is noticed by the turn that follows. */
    private void awaitRateLimit(String name) {
        Optional<Instant> until;
        do {
            until = rateLimits.on(agent.name(), services.clock().instant());
        } while (until.isPresent()
                && steps.pause(
                        name + "/" + until.get(),
                        verdicts.waitingForSharedLimit(agent.name(), until.get()),
                        until.get()));
    }

    private AgentRun turn(String name, int number, String prompt) {
        // Resume the thread of a turn that was lost with its window, because that thread knows what has been done.
        steps.abandoned(name)
                .flatMap(job -> TurnJob.threadOf(job, agent, brief(number, prompt)))
                .ifPresent(id -> thread = Optional.of(id));
        String title = assignment.language().say("progress.attempt", number, assignment.maxAttempts(), agent.name());
        TurnJob job = new TurnJob(steps, name, title, assignment.settings().timeoutOrDefault(), workspace.guard());
        AgentRun run = steps.once(
                name,
                AgentRun.class,
                () -> saveThread(job.run(agent, brief(number, prompt), services.redactor())),
                done -> done.command().orElse(done.agent()));
        // A turn that dies before its first event names no thread, and the old one is still good.
        boolean keepsThread =
                run.reply().fault().filter(fault -> !fault.endsThread()).isPresent();
        thread = run.reply().thread().isEmpty() && keepsThread
                ? thread
                : run.reply().thread();
        thread.ifPresent(threads::add);
        run.reply().usage().ifPresent(usage -> usageByThread.put(thread.orElse(name), usage.since(usedBefore(thread))));
        return run;
    }

    private Brief brief(int attempt, String prompt) {
        Map<String, String> git = PushGuard.after(services.environment(), gitVariables);
        // These become arguments, so the caller's own git settings, which may hold a secret, must not be among them.
        Map<String, String> variables = new TreeMap<>(git.equals(gitVariables) ? gitVariables : Map.of());
        // An agent may run its commands in a login shell, whose profile may replace PATH, and so hide the tools that
        // the check finds.
        Environment environment = services.confinement()
                .withoutForgeTokens(
                        workspace.environment(services.environment()),
                        assignment.project().root());
        environment.get("PATH").ifPresent(path -> variables.put("PATH", path));
        return new Brief(
                prompt + Prompts.imageNote(journal.images(), assignment.language()),
                workspace.workspace().folder(),
                environment
                        .with(git)
                        .with(Map.of(
                                "PCT_ATTEMPT",
                                Integer.toString(attempt),
                                "PCT_TASK_KIND",
                                assignment.kind().label())),
                assignment.access(),
                thread,
                assignment
                        .check()
                        .map(Check::command)
                        .map(workspace.workspace()::inward)
                        .filter(command -> services.redactor().text(command).equals(command)),
                variables,
                thread.filter(threads::contains).isPresent() ? List.of() : journal.images(),
                Optional.of(assignment.language().say("prompt.howToEnd"))
                        .filter(any -> assignment.kind() != TaskKind.READ_ONLY && !assignment.oneRun()));
    }

    private AgentRun saveThread(AgentRun run) {
        run.reply().thread().ifPresent(id -> {
            Usage known = Stream.of(
                            LastThread.of(assignment.project()), journal.findLasting(OWN_THREAD, LastThread.class))
                    .flatMap(Optional::stream)
                    .filter(last -> last.id().equals(id))
                    .map(LastThread::usage)
                    .findFirst()
                    .orElse(Usage.NONE);
            LastThread latest =
                    new LastThread(agent.name(), id, run.reply().usage().orElse(known));
            latest.saveFor(assignment.project());
            journal.putLasting(OWN_THREAD, latest);
        });
        return run;
    }

    private Usage usedBefore(Optional<String> id) {
        return continued
                .filter(last -> id.equals(Optional.of(last.id())))
                .map(LastThread::usage)
                .orElse(Usage.NONE);
    }
}
