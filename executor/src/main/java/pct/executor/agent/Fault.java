package pct.executor.agent;

/** Why a turn did not finish. {@code detail} is the agent's own error. */
public record Fault(Kind kind, String detail) {
    public enum Kind {
        /** The program would not start, or refused its arguments. */
        CANNOT_START,
        LOGIN,
        QUOTA,
        /** Anything that another attempt may get past. */
        OTHER
    }
}
