package pct.router;

import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * One instruction for one project.
 *
 * @param instruction the user's own characters
 * @param agent the agent that the message or the task file named
 */
public record Task(Target target, String instruction, Optional<String> agent, Intent intent, Listing listing) {
    public Task(Target target, String instruction, Optional<String> agent, Intent intent) {
        this(target, instruction, agent, intent, Listing.NONE);
    }

    public Task with(Wish wish) {
        return new Task(target, instruction, agent, intent.with(wish), listing);
    }

    /** The same task with a change, such as redaction, made to the user's text. */
    public Task mapText(UnaryOperator<String> change) {
        return new Task(
                target instanceof Target.Invalid invalid
                        ? new Target.Invalid(change.apply(invalid.name()), change.apply(invalid.reason()))
                        : target,
                change.apply(instruction),
                agent,
                intent,
                new Listing(listing.id(), listing.needs(), listing.settings().mapCheck(change)));
    }
}
