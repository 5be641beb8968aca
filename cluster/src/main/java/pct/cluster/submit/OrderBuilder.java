package pct.cluster.submit;

import java.time.Instant;
import java.util.Optional;
import pct.cluster.flow.TaskOrder;
import pct.executor.journal.Acceptance;
import pct.executor.journal.Replies;
import pct.executor.journal.Run;
import pct.executor.journal.SyncOrder;
import pct.executor.journal.TaskJournal;
import pct.executor.journal.TokenLedger;
import pct.executor.report.Placement;
import pct.rules.config.TokenLimits;

/** Makes the order for a task's pass from what the run's journal says of it. */
record OrderBuilder(Run run, PortableTasks portable, Optional<Instant> followsUntil) {
    TaskOrder of(int round, int number) {
        TaskJournal journal = run.task(number);
        Replies replies = new Replies(journal);
        Whereabouts known = Whereabouts.of(journal);
        boolean isAccepted = Acceptance.isOutright(journal);
        boolean hasReplies = !replies.fresh().isEmpty();
        Placement.State state = journal.placement().map(Placement::state).orElse(Placement.State.EMPTY);
        return new TaskOrder(
                run.id(),
                round,
                number,
                portable.of(number),
                isAccepted
                        ? TaskOrder.Purpose.ACCEPT
                        : SyncOrder.beganThisPass(journal)
                                ? TaskOrder.Purpose.SYNC
                                : hasReplies ? TaskOrder.Purpose.NOTHING_ELSE : TaskOrder.Purpose.WORK,
                replies.all().subList(0, replies.taken()),
                followsUntil,
                journal.pullRequest(),
                state == Placement.State.REJECTED && !isAccepted,
                new TokenLedger(journal, 0).limitsOver(TokenLimits.NONE),
                // With no work to go back to, any worker will do, and another may do better.
                known.home().filter(any -> state != Placement.State.EMPTY || replies.taken() > 0),
                known.home().isPresent() && (isAccepted || (hasReplies && state == Placement.State.HELD)),
                known.permits());
    }
}
