package pct.agents.turn;

import java.util.List;
import java.util.Optional;

/**
 * The result of an agent's turn.
 *
 * @param fault why it did not finish, if it did not
 * @param thread the conversation that a retry should resume
 * @param answer its last message
 * @param usage the tokens that its thread has used so far
 * @param denied what it wanted to do and had no permission for
 */
public record Reply(
        Optional<Fault> fault,
        Optional<String> thread,
        Optional<String> answer,
        Optional<Usage> usage,
        List<String> denied) {
    public Reply {
        thread = fault.filter(Fault::endsThread).isPresent() ? Optional.empty() : thread;
    }

    public Reply(Optional<Fault> fault, Optional<String> thread, Optional<String> answer, Optional<Usage> usage) {
        this(fault, thread, answer, usage, List.of());
    }
}
