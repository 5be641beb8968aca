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
        /** The account, its plan or its region may not use this agent or this model. */
        ACCOUNT,
        /** A rate or usage limit. */
        LIMIT,
        /** The provider or the network failed, and may recover. */
        TRANSIENT,
        /** Its model has said nothing for long. An agent retries a limit or an outage in silence. */
        STALLED,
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

    /** Whether another attempt is of no use now, whatever it is asked. */
    public boolean blocks() {
        return kind != Kind.OTHER && !endsThread();
    }

    public boolean endsThread() {
        return kind == Kind.THREAD_FULL || kind == Kind.THREAD_GONE;
    }
}
