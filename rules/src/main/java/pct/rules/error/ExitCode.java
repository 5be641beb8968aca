package pct.rules.error;

/** The exit codes of {@code pct}. They are part of its public interface. */
public enum ExitCode {
    OK(0),
    BAD_INPUT(1),
    ROUTING_OFF(2),
    BYPASS(3),
    NO_INTENT(4),
    NO_REPOSITORY(5),
    QUESTION(6),
    MISSING_TOOL(7),
    TASK_FAILED(8),
    TIMED_OUT(124);

    private final int number;

    ExitCode(int number) {
        this.number = number;
    }

    public int number() {
        return number;
    }
}
