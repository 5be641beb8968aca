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

    /** {@code project} is the one that the line mentions, and {@code complaint} is a message's key. */
    record Unclear(Line line, Optional<String> project, String complaint) {}

    Scope doubting(Line line, Optional<String> project) {
        return new Scope(names, agent, Optional.of(new Unclear(line, project, "taskfile.unclearHeading")));
    }

    Scope doubting(Line line, String complaint) {
        return new Scope(names, agent, Optional.of(new Unclear(line, Optional.empty(), complaint)));
    }

    Scope in(List<String> projects) {
        return new Scope(projects, agent, Optional.empty());
    }
}
