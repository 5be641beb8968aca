package pct.executor.turn;

import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import pct.agents.turn.Agent;
import pct.agents.turn.Usage;
import pct.executor.journal.TaskJournal;
import pct.executor.report.Outcome;
import pct.executor.step.Assignment;
import pct.executor.verify.AgentRun;
import pct.router.TaskKind;
import pct.router.Wish;

/** One agent's turns on a task. It keeps the thread. */
final class AgentSession {
    private static final String OWN_THREAD = "conversation";

    private final Agent agent;
    private final TurnSite site;
    private final Assignment assignment;
    private final TaskJournal journal;
    private final Optional<LastThread> continued;
    private final Set<String> threads = new HashSet<>();
    private Optional<String> thread;
    private Usage used;

    private record Start(Optional<LastThread> thread) {}

    AgentSession(Agent agent, TurnSite site, Optional<LastThread> earlier) {
        this.agent = agent;
        this.site = site;
        this.assignment = site.task().assignment();
        this.journal = site.task().context().journal();
        this.continued = earlier.filter(last -> last.agent().equals(agent.name()));
        this.thread = continued.map(LastThread::id);
        this.used = continued.map(LastThread::usage).orElse(Usage.NONE);
    }

    /** The thread that a pass is to go on with. */
    static Optional<LastThread> threadToContinue(Assignment assignment, TaskJournal journal) {
        return journal.step(
                        "thread",
                        Start.class,
                        () -> new Start(journal.findLasting(OWN_THREAD, LastThread.class)
                                .filter(any -> assignment.followsUp()
                                        || journal.previousReport()
                                                .filter(report -> report.outcome() == Outcome.CANCELLED)
                                                .isPresent())
                                .or(() -> LastThread.of(assignment.project())
                                        .filter(any -> assignment.asks(Wish.CONTINUE) && !assignment.oneRun()))))
                .thread();
    }

    boolean hasThread() {
        return thread.isPresent();
    }

    /** Whether it has begun a thread, and has not gone on with an earlier one. */
    boolean beganAnew() {
        return !threads.isEmpty()
                && continued.filter(last -> threads.contains(last.id())).isEmpty();
    }

    AgentRun turn(String name, int number, String prompt, Optional<Duration> patience) {
        // Resume the thread of a turn that was lost with its window, because that thread knows what has been done.
        site.task()
                .steps()
                .abandoned(name)
                .flatMap(job -> TurnJob.threadOf(job, agent, site.brief(input(number, prompt, patience))))
                .ifPresent(id -> thread = Optional.of(id));
        String title = assignment
                .language()
                .say("progress.attempt", number, Math.max(number, assignment.maxAttempts()), agent.name());
        AgentRun run = site.run(name, title, agent, input(number, prompt, patience), this::saveThread);
        // A turn that dies before its first event names no thread, and the old one is still good.
        boolean keepsThread =
                run.reply().fault().filter(fault -> !fault.endsThread()).isPresent();
        Optional<String> before = thread;
        thread = run.reply().thread().isEmpty() && keepsThread
                ? thread
                : run.reply().thread();
        thread.ifPresent(threads::add);
        used = run.reply().usage().orElse(thread.equals(before) ? used : Usage.NONE);
        Optional<String> counted = thread.or(() -> before);
        site.task()
                .budget()
                .count(
                        run,
                        counted.orElse(name),
                        continued
                                .filter(last -> counted.equals(Optional.of(last.id())))
                                .map(LastThread::usage)
                                .orElse(Usage.NONE));
        return run;
    }

    private TurnSite.Input input(int attempt, String prompt, Optional<Duration> patience) {
        return new TurnSite.Input(
                attempt,
                prompt,
                thread,
                used,
                thread.filter(threads::contains).isPresent() ? List.of() : journal.images(),
                Optional.of(assignment.language().say("prompt.howToEnd"))
                        .filter(any -> assignment.kind() != TaskKind.READ_ONLY && !assignment.oneRun()),
                patience);
    }

    private void saveThread(AgentRun run) {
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
    }
}
