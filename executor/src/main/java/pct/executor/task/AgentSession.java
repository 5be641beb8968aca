package pct.executor.task;

import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import pct.agents.turn.Agent;
import pct.agents.turn.Brief;
import pct.agents.turn.Fault;
import pct.agents.turn.Turn;
import pct.agents.turn.Usage;
import pct.executor.inplace.ChangeTracker;
import pct.executor.journal.TaskJournal;
import pct.executor.push.PushGuard;
import pct.executor.push.PushRules;
import pct.executor.report.Activity;
import pct.executor.step.Assignment;
import pct.executor.step.Services;
import pct.executor.step.StepRunner;
import pct.executor.step.TaskContext;
import pct.executor.verify.AgentRun;
import pct.executor.verify.Check;
import pct.executor.verify.Verdicts;
import pct.router.Wish;
import pct.system.process.Ending;
import pct.system.process.Launch;
import pct.system.process.ShellWords;
import pct.terminal.engine.Guard;
import pct.terminal.engine.Job;
import pct.terminal.engine.Step;
import pct.workspace.project.Project;

/** One task's turns with its agent: it keeps the thread, and waits out limits and outages. */
final class AgentSession {
    private final Assignment assignment;
    private final Agent agent;
    private final Services services;
    private final TaskJournal journal;
    private final Verdicts say;
    private final StepRunner steps;
    private final ChangeTracker tracker;
    private final Map<String, String> pushGuard;
    private final Pauses pauses;
    private final RateLimits rateLimits;
    private final Optional<LastThread> inherited;
    private final Map<String, Usage> usageByThread = new HashMap<>();
    private final Set<String> threads = new HashSet<>();
    private Optional<String> thread;

    private record Start(Optional<LastThread> thread) {}

    AgentSession(
            Assignment assignment, TaskContext context, StepRunner steps, ChangeTracker tracker, PushRules pushRules) {
        this.assignment = assignment;
        this.agent = assignment.agent().orElseThrow();
        this.services = context.services();
        this.journal = context.journal();
        this.say = context.verdicts();
        this.steps = steps;
        this.tracker = tracker;
        this.pushGuard = services.pushGuard(journal, assignment.root(), pushRules);
        this.rateLimits = context.runContext().rateLimits();
        this.pauses = new Pauses(services.config().waitLimits());
        this.inherited = journal.step(
                        "thread",
                        Start.class,
                        () -> new Start(LastThread.of(project())
                                .filter(last -> assignment.asks(Wish.CONTINUE)
                                        && last.agent().equals(agent.name()))))
                .thread();
        this.thread = inherited.map(LastThread::id);
    }

    /** One attempt, which may take several turns. */
    AgentRun attempt(int number, String prompt) {
        for (int count = 1; ; count++) {
            String name = number + "-agent" + (count == 1 ? "" : "-" + count);
            boolean resumed = thread.isPresent();
            if (!tracker.hasBegun(name)) {
                awaitHolds(name);
            }
            AgentRun run = tracker.during(name, steps.job(name), () -> turn(name, number, prompt));
            Optional<Fault> fault = run.plainFault();
            if (resumed
                    && fault.filter(it -> it.kind() == Fault.Kind.THREAD_GONE).isPresent()) {
                continue;
            }
            if (fault.filter(Pauses::concerns).isEmpty()) {
                return run;
            }
            Pauses.Pause pause = journal.step(
                    name + "/pause",
                    Pauses.Pause.class,
                    () -> pauses.after(fault.get(), services.clock().instant()));
            if (pause.until().isEmpty()) {
                return run;
            }
            pauses.spend(fault.get(), pause);
            if (fault.get().kind() == Fault.Kind.LIMIT) {
                rateLimits.put(agent.name(), pause.until().get());
            }
            if (!steps.pause(
                    name,
                    say.waiting(agent.name(), fault.get(), pause),
                    pause.until().get())) {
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
        return assignment.asks(Wish.CONTINUE)
                && !threads.isEmpty()
                && inherited.filter(last -> threads.contains(last.id())).isEmpty();
    }

    /** If the task is cancelled meanwhile, its turn will find that out. */
    private void awaitHolds(String name) {
        Optional<Instant> until;
        do {
            until = rateLimits.on(agent.name(), services.clock().instant());
        } while (until.isPresent()
                && steps.pause(name + "/" + until.get(), say.held(agent.name(), until.get()), until.get()));
    }

    private AgentRun turn(String name, int number, String prompt) {
        // A turn that was lost with its window has begun a thread, which knows what has been done.
        steps.abandoned(name).flatMap(this::threadOf).ifPresent(id -> thread = Optional.of(id));
        Turn turn = agent.turn(brief());
        Launch launch = Launch.of(turn.command(), assignment.root(), services.environment())
                .with(PushGuard.after(services.environment(), pushGuard))
                .with("PCT_ATTEMPT", Integer.toString(number))
                .with("PCT_TASK_KIND", assignment.kind().label())
                .reading(prompt + Prompts.imageNote(journal.images(), assignment.language()));
        String title = assignment
                .language()
                .sayText("attempt %d/%d: %s", "第 %d/%d 次尝试：%s", number, assignment.maxAttempts(), agent.name());
        Step step = new Step(
                title,
                turn.adjust(launch),
                assignment.settings().timeoutOrDefault(),
                turn.reader(),
                Optional.of(services.guard(assignment.root())));
        AgentRun run = steps.run(
                Activity.Stage.AGENT,
                name,
                ShellWords.join(turn.command()),
                step,
                AgentRun.class,
                (job, ending) -> remembered(new AgentRun(
                        agent.name(), ending, turn.reply(ending, job.log()), Guard.breachBy(job), job.log())));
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

    private Brief brief() {
        Optional<String> check = assignment
                .check()
                .map(Check::command)
                .filter(command -> services.redactor().text(command).equals(command));
        // These become arguments, so the caller's own git settings, which may hold a secret, must not be among them.
        boolean oursAlone = PushGuard.after(services.environment(), pushGuard).equals(pushGuard);
        Map<String, String> variables = new TreeMap<>(oursAlone ? pushGuard : Map.of());
        // codex runs its commands in a login shell, whose profile may replace PATH, and so hide the tools that the
        // check finds.
        services.environment().get("PATH").ifPresent(path -> variables.put("PATH", path));
        return new Brief(
                assignment.root(),
                assignment.access(),
                thread,
                check,
                variables,
                thread.filter(threads::contains).isPresent() ? List.of() : journal.images());
    }

    private Optional<String> threadOf(Job job) {
        Turn turn = agent.turn(brief());
        turn.reader().ifPresent(job::retell);
        return turn.reply(new Ending.Lost(), job.log()).thread();
    }

    private AgentRun remembered(AgentRun run) {
        run.reply().thread().ifPresent(id -> {
            Usage known = LastThread.of(project())
                    .filter(last -> last.id().equals(id))
                    .map(LastThread::usage)
                    .orElse(Usage.NONE);
            new LastThread(agent.name(), id, run.reply().usage().orElse(known)).saveFor(project());
        });
        return run;
    }

    private Usage usedBefore(Optional<String> id) {
        return inherited
                .filter(last -> id.equals(Optional.of(last.id())))
                .map(LastThread::usage)
                .orElse(Usage.NONE);
    }

    private Project project() {
        return Project.at(assignment.root(), services.home());
    }
}
