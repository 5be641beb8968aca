package pct.agents.turn;

import java.time.Instant;
import java.util.Optional;

/**
 * Why a turn did not finish.
 *
 * @param detail the agent's own error
 * @param reset when a limit ends, if the error says
 */
public record Fault(Kind kind, String detail, Optional<Instant> reset) {
    public enum Kind {
        /** The program would not start, or refused its arguments. */
        CANNOT_START,
        LOGIN,
        QUOTA,
        /** A rate or usage limit. */
        LIMIT,
        /** The provider or the network failed, and may recover. */
        TRANSIENT,
        /** The thread no longer fits the model's context window. */
        THREAD_FULL,
        /** The thread that was to be resumed cannot be. */
        THREAD_GONE,
        /** Any other failure. Another attempt may succeed. */
        OTHER
    }

    public Fault(Kind kind, String detail) {
        this(kind, detail, Optional.empty());
    }

    public boolean endsThread() {
        return kind == Kind.THREAD_FULL || kind == Kind.THREAD_GONE;
    }
}
