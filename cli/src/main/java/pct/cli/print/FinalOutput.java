package pct.cli.print;

/** The end of a command's output, which its own thread and a signal's may both come to print. Only the first does. */
public final class FinalOutput {
    private boolean taken;

    /** Returns only when the first caller's output is complete, so the process may then end. */
    public synchronized void once(Runnable print) {
        if (!taken) {
            taken = true;
            print.run();
        }
    }

    /** The caller will print something else. */
    public void skip() {
        once(() -> {});
    }
}
