package pct.router;

import java.util.Locale;

/** A line or an entry of a task file that makes no task. The plan keeps it, so that nothing is dropped silently. */
public record PassedOver(String text, Why why) {
    public enum Why {
        TITLE,
        BYPASS,
        /** A ticked box, or a row whose status says so. */
        DONE,
        /** A box or a status that is neither open nor done. */
        STATUS,
        /** Such as {@code Backlog} or {@code Completed}. */
        SECTION;

        /** The name in JSON. */
        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }
}
