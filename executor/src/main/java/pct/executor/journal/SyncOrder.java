package pct.executor.journal;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import pct.system.state.Ids;

/**
 * The user's order to repair a run's pull requests. Its runner carries it out once the tasks have ended.
 *
 * @param id new for each order
 * @param tasks the numbers of those that are meant; empty for all
 * @param follow how long to keep at it. Absent for one look
 */
public record SyncOrder(String id, List<Integer> tasks, Optional<Duration> follow) {
    public static final Duration USUAL_LIMIT = Duration.ofHours(2);

    private static final String KEY = "sync";

    /** How long to follow, from a switch and a time. Either asks for it. */
    public static Optional<Duration> limit(boolean follows, Optional<Duration> time) {
        return time.or(() -> Optional.of(USUAL_LIMIT).filter(any -> follows));
    }

    /** The caller must hold the run's claim. */
    public static void give(Run run, List<Integer> tasks, Optional<Duration> follow) {
        run.afterwards().putLasting(KEY, new SyncOrder(Ids.random(), tasks, follow));
    }

    /** Done or not. */
    public static Optional<SyncOrder> latest(Run run) {
        return run.afterwards().findLasting(KEY, SyncOrder.class);
    }

    public static Optional<SyncOrder> open(Run run) {
        return latest(run).filter(order -> !run.afterwards().has(order.key("done")));
    }

    public boolean covers(int task) {
        return tasks.isEmpty() || tasks.contains(task);
    }

    /** The time counts from the first call. */
    public Instant deadline(Run run, Clock clock) {
        return run.afterwards()
                .step(key("since"), Instant.class, clock::instant)
                .plus(follow.orElse(Duration.ZERO));
    }

    /** On a cluster, the worker that has a task repairs its pull request. This starts the pass that asks it to. */
    public static void reopenFor(TaskJournal journal) {
        journal.putInNextPass(KEY, true);
        journal.reopen();
    }

    public static boolean beganThisPass(TaskJournal journal) {
        return journal.has(KEY);
    }

    public void end(Run run) {
        run.afterwards().put(key("done"), true);
    }

    private String key(String name) {
        return KEY + "-" + id + "/" + name;
    }
}
