package pct.executor.terminal;

/** A request, from any thread, that the work stop. Every long wait looks at it. */
public final class Cancellation {
    private volatile boolean requested;
    private volatile boolean heeded;

    /** Announces work that must be wound up before the process ends. */
    public void expect() {
        heeded = true;
    }

    /** Returns whether there is work to wind up. */
    public boolean request() {
        requested = true;
        return heeded;
    }

    public boolean isRequested() {
        return requested;
    }
}
