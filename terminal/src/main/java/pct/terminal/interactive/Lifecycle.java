package pct.terminal.interactive;

import java.util.Locale;

/** The states of an interactive terminal. */
public enum Lifecycle {
    /** Its shell lives, busy or not. */
    RUNNING,
    /** Its idle shell was ended, and input starts another. */
    SUSPENDED,
    EXITED,
    /** It died, as with its tmux server. */
    DETACHED,
    KILLED;

    boolean takesInput() {
        return this == RUNNING || this == SUSPENDED;
    }

    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
