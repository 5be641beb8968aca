package pct.executor.run;

import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import pct.executor.agent.Agent;
import pct.executor.agent.Brief;
import pct.executor.agent.Fault;
import pct.executor.agent.Turn;
import pct.executor.agent.Usage;
import pct.executor.check.Check;
import pct.executor.journal.TaskJournal;
import pct.executor.process.ShellWords;
import pct.executor.project.Project;
import pct.executor.push.PushGuard;
import pct.executor.push.PushRules;
import pct.executor.report.Activity;
import pct.executor.terminal.Ending;
import pct.executor.terminal.Guard;
import pct.executor.terminal.Job;
import pct.executor.terminal.Launch;
import pct.executor.terminal.Step;
import pct.router.Wish;

/** One task's turns with its agent: it keeps the thread, and waits out limits and outages. */
final class Dialogue {
    private final Assignment assignment;
    private final Agent agent;
    private final Toolkit toolkit;
    private final TaskJournal journal;
    private final Verdicts say;
    private final Bench bench;
    private final ChangeTracker tracker;
    private final Map<String, String> pushGuard;
    private final Pauses pauses;
    private final Holds holds;
    private final Optional<LastThread> inherited;
    private final Map<String, Usage> usageByThread = new HashMap<>();
    private final Set<String> threads = new HashSet<>();
    private Optional<String> thread;

    private record Start(Optional<LastThread> thread) {}

    Dialogue(Assignment assignment, Errand errand, Bench bench, ChangeTracker tracker, PushRules pushRules) {
        this.assignment = assignment;
        this.agent = assignment.agent().orElseThrow();
        this.toolkit = errand.toolkit();
        this.journal = errand.journal();
        this.say = errand.verdicts();
        this.bench = bench;
        this.tracker = tracker;
        this.pushGuard = toolkit.pushGuard(journal, assignment.root(), pushRules);
        this.holds = errand.shift().holds();
        this.pauses = new Pauses(toolkit.config().patience());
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
            AgentRun run = tracker.during(name, bench.job(name), () -> turn(name, number, prompt));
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
                    () -> pauses.after(fault.get(), toolkit.clock().instant()));
            if (pause.until().isEmpty()) {
                return run;
            }
            pauses.spend(fault.get(), pause);
            if (fault.get().kind() == Fault.Kind.LIMIT) {
                holds.put(agent.name(), pause.until().get());
            }
            if (!bench.pause(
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
            until = holds.on(agent.name(), toolkit.clock().instant());
        } while (until.isPresent()
                && bench.pause(name + "/" + until.get(), say.held(agent.name(), until.get()), until.get()));
    }

    private AgentRun turn(String name, int number, String prompt) {
        // A turn that was lost with its window has begun a thread, which knows what has been done.
        bench.abandoned(name).flatMap(this::threadOf).ifPresent(id -> thread = Optional.of(id));
        Turn turn = agent.turn(brief());
        Launch launch = Launch.of(turn.command(), assignment.root(), toolkit.environment())
                .with(PushGuard.after(toolkit.environment(), pushGuard))
                .with("PCT_ATTEMPT", Integer.toString(number))
                .with("PCT_TASK_KIND", assignment.kind().label())
                .reading(prompt + Prompts.imageNote(journal.images(), assignment.language()));
        String title = assignment
                .language()
                .say("attempt %d/%d: %s", "第 %d/%d 次尝试：%s", number, assignment.maxAttempts(), agent.name());
        Step step = new Step(
                title,
                turn.adjust(launch),
                assignment.settings().timeoutOrDefault(),
                turn.narrator(),
                Optional.of(toolkit.guard(assignment.root())));
        AgentRun run = bench.run(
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
                .filter(command -> toolkit.redactor().text(command).equals(command));
        // These become arguments, so the caller's own git settings, which may hold a secret, must not be among them.
        boolean oursAlone = PushGuard.after(toolkit.environment(), pushGuard).equals(pushGuard);
        Map<String, String> variables = new TreeMap<>(oursAlone ? pushGuard : Map.of());
        // codex runs its commands in a login shell, whose profile may replace PATH, and so hide the tools that the
        // check finds.
        toolkit.environment().get("PATH").ifPresent(path -> variables.put("PATH", path));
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
        turn.narrator().ifPresent(job::retell);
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
        return Project.at(assignment.root(), toolkit.home());
    }
}
