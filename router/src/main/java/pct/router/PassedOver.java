package pct.router;

import java.util.Locale;

/** A line or an entry of a task file that makes no task. The plan keeps it, so that nothing is dropped silently. */
public record PassedOver(String text, Why why) {
    public enum Why {
        TITLE,
        BYPASS,
        /** A ticked box. */
        DONE;

        /** The name in JSON. */
        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }
}
