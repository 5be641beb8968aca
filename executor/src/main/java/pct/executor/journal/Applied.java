package pct.executor.journal;

import java.time.Instant;
import java.util.Optional;
import pct.workspace.apply.CheckoutUpdate;

/**
 * What one pass of a task has put into the user's project. It is recorded before any of it is applied, so it may be
 * only partly there after a crash. If it turns out not to fit, it is recorded again as no update.
 */
public record Applied(Instant at, CheckoutUpdate update) {
    private static final String STEP = "applied";

    public static Optional<Applied> in(TaskJournal journal, int pass) {
        return journal.inPass(pass, STEP, Applied.class)
                .filter(applied -> !applied.update().isEmpty());
    }

    public void recordIn(TaskJournal journal) {
        journal.put(STEP, this);
    }
}
