package pct.system.process;

import java.time.Duration;
import pct.rules.error.ExitCode;

/** How a job ended. Only a job that ended by itself has an exit code worth reporting. */
public sealed interface Ending {
    record Exited(int code) implements Ending {}

    record TimedOut(Duration limit) implements Ending {}

    /** Someone pressed Ctrl-C, in its window or at pct. */
    record Interrupted() implements Ending {}

    /** Its window, its session or the tmux server was closed. */
    record Lost() implements Ending {}

    /** The code that a shell would give for such an end. */
    default int exitCode() {
        if (this instanceof Exited exited) {
            return exited.code();
        }
        return this instanceof TimedOut ? ExitCode.TIMED_OUT.number() : this instanceof Lost ? 129 : 130;
    }

    /** Whether a person stopped it. */
    default boolean isCancellation() {
        return this instanceof Interrupted || this instanceof Lost;
    }
}
