package pct.forge.api;

import java.util.Locale;

/**
 * A pull request as its forge shows it.
 *
 * @param head the commit at the tip of its branch
 */
public record PullRequest(
        int number, String url, State state, String title, String body, String base, String head, Conflict conflict) {
    public enum State {
        OPEN,
        DRAFT,
        MERGED,
        CLOSED;

        /** The name in JSON. */
        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }

        /** Whether it is neither merged nor closed. */
        public boolean isOpen() {
            return this == OPEN || this == DRAFT;
        }
    }

    /** With its base. */
    public enum Conflict {
        NONE,
        FOUND,
        /** The forge has not looked yet, or does not tell a conflict from other obstacles. */
        UNKNOWN
    }

    public boolean isOpen() {
        return state.isOpen();
    }
}
