package pct.terminal.interactive;

import java.util.Locale;

/** The states of an interactive terminal. */
public enum Lifecycle {
    /** Its shell is alive, busy or not. */
    RUNNING,
    /** Its idle shell was ended, and input starts another. */
    SUSPENDED,
    EXITED,
    /** It ended unexpectedly, for example with its tmux server. */
    DETACHED,
    KILLED;

    boolean takesInput() {
        return this == RUNNING || this == SUSPENDED;
    }

    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
