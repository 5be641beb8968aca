package pct.executor.turn;

import pct.agents.availability.Breakers;
import pct.agents.availability.RateLimits;
import pct.agents.turn.Agent;
import pct.executor.step.Assignment;
import pct.executor.step.StepRunner;
import pct.executor.step.TaskContext;

/** What all the turns of one pass use. */
public record TurnServices(
        Assignment assignment,
        TaskContext context,
        StepRunner steps,
        Breakers.Permits permits,
        RateLimits rateLimits,
        TokenBudget budget) {
    /** A pass that only runs its agent once has that one in another form. */
    Agent agent(String name) {
        return assignment
                .agent()
                .filter(agent -> agent.name().equals(name))
                .orElseGet(() -> context.services()
                        .agents()
                        .get(name, assignment.project().root()));
    }
}
