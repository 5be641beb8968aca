package pct.cluster.worker;

import io.temporal.client.WorkflowException;
import java.time.Instant;
import java.util.Optional;
import pct.agents.availability.RateLimits;
import pct.cluster.flow.Board;
import pct.cluster.flow.Names;
import pct.cluster.flow.RoundWorkflow;
import pct.cluster.flow.TaskOrder;

/** The rate limits of a round, which all its workers share. While the server does not answer, this worker's own have to do. */
record RoundLimits(RoundWorkflow round, RateLimits own) implements RateLimits {
    RoundLimits(Machine machine, TaskOrder order) {
        this(
                machine.connection()
                        .client()
                        .newWorkflowStub(RoundWorkflow.class, Names.ofRound(order.runId(), order.round())),
                RateLimits.inMemory());
    }

    @Override
    public void put(String agent, Instant until) {
        own.put(agent, until);
        try {
            round.limited(agent, until);
        } catch (WorkflowException ignored) {
            // The other workers then meet the limit themselves.
        }
    }

    @Override
    public Optional<Instant> on(String agent, Instant now) {
        shared().ifPresent(known -> known.limits().forEach(own::put));
        return own.on(agent, now);
    }

    Optional<Board.Shared> shared() {
        try {
            return Optional.of(round.shared());
        } catch (WorkflowException noAnswer) {
            return Optional.empty();
        }
    }
}
