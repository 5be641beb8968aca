package pct.taskfiles;

import java.util.List;
import java.util.Optional;
import pct.taskfiles.document.Line;

/**
 * Where the headings above a task send it, if it names no project itself.
 *
 * @param names none for the current project
 * @param unclear a line that may have been meant to say so
 */
record Scope(List<String> names, Optional<String> agent, Optional<Unclear> unclear) {
    static final Scope TOP = new Scope(List.of(), Optional.empty(), Optional.empty());

    /** {@code project} is the one that the line mentions. */
    record Unclear(Line line, Optional<String> project) {}

    Scope doubting(Line line, Optional<String> project) {
        return new Scope(names, agent, Optional.of(new Unclear(line, project)));
    }
}
