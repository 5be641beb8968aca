package pct.executor.terminal;

/** A request, from any thread, that the work stop. Every long wait looks at it. */
public final class Cancellation {
    private volatile boolean requested;
    private volatile boolean heeded;

    /** Returns whether anything has looked so far, and so has work to wind up. */
    public boolean request() {
        requested = true;
        return heeded;
    }

    public boolean isRequested() {
        heeded = true;
        return requested;
    }
}
