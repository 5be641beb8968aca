package pct.router;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * One instruction for one project.
 *
 * @param instruction the user's own characters
 * @param agent the agent that the message or the task file named
 * @param replies what the user has said about it since, oldest first
 */
public record Task(
        Target target,
        String instruction,
        Optional<String> agent,
        Intent intent,
        Listing listing,
        List<String> replies) {
    public Task {
        // Older journals have no such key.
        replies = requireNonNullElse(replies, List.of());
    }

    public Task(Target target, String instruction, Optional<String> agent, Intent intent, Listing listing) {
        this(target, instruction, agent, intent, listing, List.of());
    }

    public Task(Target target, String instruction, Optional<String> agent, Intent intent) {
        this(target, instruction, agent, intent, Listing.NONE);
    }

    /** The instruction and the replies. */
    public String words() {
        return Stream.concat(Stream.of(instruction), replies.stream()).collect(joining("\n\n"));
    }

    public Task with(Intent other) {
        return new Task(target, instruction, agent, other, listing, replies);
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
                new Listing(listing.id(), listing.needs(), listing.settings().mapCheck(change), listing.label()),
                replies.stream().map(change).toList());
    }
}
