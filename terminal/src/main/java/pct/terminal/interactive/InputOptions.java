package pct.terminal.interactive;

import pct.system.state.Ids;

/**
 * How to send an input.
 *
 * @param priority the highest goes first
 * @param override whether it cancels all that is pending, and is sent whether or not anything is reading
 */
public record InputOptions(int priority, boolean override, boolean enter) {
    public static final int MAX_PRIORITY = 999_999;
    static final InputOptions PLAIN = new InputOptions(0, false, true);

    String mode() {
        return override ? "override" : "normal";
    }

    /** Its position in a queue that is sorted as text. */
    String position(String id) {
        return Ids.padded(override ? 0 : 1 + MAX_PRIORITY - priority, 7) + id;
    }
}
