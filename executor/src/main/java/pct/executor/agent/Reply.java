package pct.executor.agent;

import java.util.Optional;

/**
 * What an agent's turn came to.
 *
 * @param fault why it did not finish, if it did not
 * @param thread the conversation that a retry should resume
 * @param answer its last message
 * @param usage the tokens that its thread has used so far
 */
public record Reply(Optional<Fault> fault, Optional<String> thread, Optional<String> answer, Optional<Usage> usage) {}
