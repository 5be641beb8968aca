package pct.executor.report;

import java.time.Instant;
import java.util.Optional;

/**
 * The latest news of a task that has not ended.
 *
 * @param line in the message's language
 * @param attempt 0 before the first
 * @param waitingUntil when a limit or a back-off ends
 */
public record Activity(String line, int attempt, Optional<Instant> waitingUntil) {}
