package pct.rules.error;

/** What went wrong, for a caller that must choose an exit code or decide whether to try again. */
public enum ErrorKind {
    /** The user's arguments, message or files are wrong. */
    BAD_INPUT(ExitCode.BAD_INPUT, false),
    /** The request is sound, and the present state does not allow it, as when a run is still running. */
    REFUSED(ExitCode.BAD_INPUT, false),
    /** A file could not be read or written, or is damaged. */
    STORAGE(ExitCode.BAD_INPUT, false),
    /** A program that pct called, such as git or openclaw, reported a failure. */
    TOOL_FAILED(ExitCode.BAD_INPUT, true),
    /** A program that pct needs is not installed, or cannot be used at all. */
    MISSING_TOOL(ExitCode.MISSING_TOOL, false),
    /** A program that pct called did not answer in time, and was stopped. */
    TOOL_TIMEOUT(ExitCode.MISSING_TOOL, true),
    /** A wait reached its limit, and the work goes on. */
    STILL_RUNNING(ExitCode.TIMED_OUT, true),
    /** A fault in pct itself. */
    INTERNAL(ExitCode.BAD_INPUT, false);

    private final ExitCode exitCode;
    private final boolean retryable;

    ErrorKind(ExitCode exitCode, boolean retryable) {
        this.exitCode = exitCode;
        this.retryable = retryable;
    }

    public ExitCode exitCode() {
        return exitCode;
    }

    /** Whether the same call may succeed later with nobody's help. */
    public boolean isRetryable() {
        return retryable;
    }
}
