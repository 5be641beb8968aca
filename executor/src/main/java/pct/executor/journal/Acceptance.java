package pct.executor.journal;

import java.util.Optional;
import pct.executor.report.Work;

/**
 * The user's order to deliver a task's held work. The pass that it starts has no agent.
 *
 * @param withoutCommit whether the change goes into the checkout uncommitted, whatever the instruction said
 * @param checkHadPassed whether the user accepted work that had passed its check
 * @param isPushed whether the work is on its branch of the remote already, from a machine that has been lost since */
public record Acceptance(boolean withoutCommit, boolean checkHadPassed, boolean isPushed) {
    private static final String STEP = "accepted";

    public static Optional<Acceptance> of(TaskJournal journal) {
        return journal.find(STEP, Acceptance.class)
                .or(() -> new Replies(journal).inThisPass().flatMap(Replies.TakenUp::acceptance));
    }

    /** Whether the user has accepted the work as it is, and has not only replied with an order to deliver it. */
    public static boolean isOutright(TaskJournal journal) {
        return of(journal).isPresent() && new Replies(journal).fresh().isEmpty();
    }

    /** For the work that a task's passes have left. A pass that has neither an agent nor a check says nothing about it. */
    public static Acceptance after(TaskJournal journal, boolean withoutCommit) {
        return new Acceptance(
                withoutCommit,
                journal.reports()
                        .flatMap(report -> report.work().stream())
                        .filter(work ->
                                work.agent().isPresent() || work.checkExitCode().isPresent())
                        .reduce((earlier, later) -> later)
                        .filter(work -> work.tests()
                                .filter(counts -> counts.failed() > 0)
                                .isEmpty())
                        .flatMap(Work::checkExitCode)
                        .equals(Optional.of(0)),
                false);
    }

    /** Makes a task that has not begun check what is on its branch, and open its pull request. */
    public static void adoptPushedWork(TaskJournal journal) {
        journal.put(STEP, new Acceptance(false, true, true));
    }

    /** For the pass that reopening the task will start. */
    public void recordIn(TaskJournal journal) {
        journal.putInNextPass(STEP, this);
    }
}
