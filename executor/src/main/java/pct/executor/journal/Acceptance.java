package pct.executor.journal;

import java.util.Optional;

/**
 * The user's order to deliver a task's held work. The pass that it starts has no agent.
 *
 * @param withoutCommit whether the change goes into the checkout uncommitted, whatever the instruction said
 * @param checkHadPassed whether the user accepted work that had passed its check
 */
public record Acceptance(boolean withoutCommit, boolean checkHadPassed) {
    private static final String STEP = "accepted";

    public static Optional<Acceptance> of(TaskJournal journal) {
        return journal.find(STEP, Acceptance.class);
    }

    /** For the pass that reopening the task will start. */
    public void recordIn(TaskJournal journal) {
        journal.putInNextPass(STEP, this);
    }
}
