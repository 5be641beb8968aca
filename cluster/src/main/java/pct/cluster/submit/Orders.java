package pct.cluster.submit;

import pct.cluster.flow.Order;
import pct.executor.journal.Acceptance;
import pct.executor.journal.Replies;
import pct.executor.journal.Run;
import pct.executor.journal.SyncOrder;
import pct.executor.journal.TaskJournal;
import pct.executor.journal.TokenLedger;
import pct.executor.report.Placement;
import pct.rules.config.TokenLimits;

/** Makes the order for a task's pass from what the run's journal says of it. */
record Orders(Run run, PortableTasks portable) {
    Order of(int round, int number) {
        TaskJournal journal = run.task(number);
        Replies replies = new Replies(journal);
        Whereabouts known = Whereabouts.of(journal);
        boolean isAccepted = Acceptance.isOutright(journal);
        boolean hasReplies = !replies.fresh().isEmpty();
        Placement.State state = journal.placement().map(Placement::state).orElse(Placement.State.EMPTY);
        return new Order(
                run.id(),
                round,
                number,
                portable.of(number),
                isAccepted
                        ? Order.Purpose.ACCEPT
                        : hasReplies || SyncOrder.beganThisPass(journal)
                                ? Order.Purpose.NOTHING_ELSE
                                : Order.Purpose.WORK,
                replies.all().subList(0, replies.taken()),
                SyncOrder.open(run).filter(order -> order.covers(number)),
                new TokenLedger(journal, 0).limitsOver(TokenLimits.NONE),
                // With no work to go back to, any worker will do, and another may do better.
                known.home().filter(any -> state != Placement.State.EMPTY || replies.taken() > 0),
                known.home().isPresent() && (isAccepted || (hasReplies && state == Placement.State.HELD)),
                known.permits());
    }
}
