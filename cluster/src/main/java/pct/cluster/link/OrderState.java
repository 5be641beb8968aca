package pct.cluster.link;

import pct.cluster.flow.OrderResult;
import pct.cluster.flow.Progress;

/** How an order stands in Temporal. */
public sealed interface OrderState {
    /** Its turn has not come. */
    record Untouched() implements OrderState {}

    /** {@code isQueued} says that all it lacks is a worker. */
    record Waiting(boolean isQueued) implements OrderState {}

    record AtWork(Progress progress) implements OrderState {}

    record Ended(OrderResult result) implements OrderState {}

    /** Someone has ended its workflow, or the server has lost it. */
    record Gone() implements OrderState {}
}
