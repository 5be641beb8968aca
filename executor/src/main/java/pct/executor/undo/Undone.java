package pct.executor.undo;

import java.util.List;
import java.util.Optional;
import pct.workspace.project.Project;

/**
 * What an undo did to one project.
 *
 * @param saved the number under which the state that it replaced is kept; absent if there was nothing to change
 */
public record Undone(
        Project project,
        Optional<String> branch,
        Optional<String> head,
        Optional<Integer> saved,
        List<String> warnings) {}
