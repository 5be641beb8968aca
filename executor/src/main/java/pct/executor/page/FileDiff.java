package pct.executor.page;

import java.util.List;
import java.util.Optional;

/**
 * One file of a patch.
 *
 * @param oldMode absent for a new file; both modes are absent for a mere rename
 * @param lines the first of its lines
 * @param lineCount how many lines it has in all
 */
record FileDiff(
        String path,
        Optional<String> renamedFrom,
        Optional<String> oldMode,
        Optional<String> newMode,
        boolean binary,
        int added,
        int removed,
        List<Line> lines,
        int lineCount) {
    enum Kind {
        CONTEXT,
        ADDED,
        REMOVED,
        /** Unchanged lines are skipped here. */
        GAP,
        /** The line before it has no line end. */
        NO_NEWLINE;

        boolean isText() {
            return this != GAP && this != NO_NEWLINE;
        }
    }

    /** {@code number} counts in the old file for a removed line, and else in the new one. */
    record Line(Kind kind, int number, String text) {
        Line with(String other) {
            return new Line(kind, number, other);
        }
    }

    boolean isNew() {
        return oldMode.isEmpty() && newMode.isPresent();
    }

    boolean isDeleted() {
        return oldMode.isPresent() && newMode.isEmpty();
    }
}
