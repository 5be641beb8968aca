package pct.executor.report;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import pct.workspace.change.DiffStat;

/**
 * What has become of the change that a task made in a private workspace.
 *
 * @param branch the one that has its commits
 * @param commits those that were delivered, oldest first
 */
public record Placement(State state, Optional<String> branch, List<String> commits, DiffStat size) {
    public enum State {
        /** The task has changed nothing. */
        EMPTY,
        /** It is saved, and waits for the user's decision. */
        HELD,
        APPLIED,
        REJECTED,
        /** It was delivered, and has been taken back. */
        UNDONE,
        /** A later task has gone on from it, and holds it now. */
        CONTINUED;

        /** The name in JSON. */
        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public static Placement undelivered(State state, DiffStat size) {
        return new Placement(state, Optional.empty(), List.of(), size);
    }

    public Placement as(State other) {
        return new Placement(other, branch, commits, size);
    }
}
