package pct.executor.journal;

import java.util.Optional;

/** The remote-tracking branch that a task is to pull, as in {@code origin/main}. pct has fetched it. */
public record Fetched(String branch) {
    private static final String STEP = "fetched";

    public static Optional<Fetched> in(TaskJournal journal) {
        return journal.find(STEP, Fetched.class);
    }

    public void recordIn(TaskJournal journal) {
        journal.step(STEP, Fetched.class, () -> this);
    }
}
