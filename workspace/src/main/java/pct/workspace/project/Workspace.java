package pct.workspace.project;

import java.nio.file.Path;

/**
 * Where a task works. Sessions, history and locks belong to the project; programs run in the folder.
 *
 * @param folder the project's own checkout, or a private copy of it
 */
public record Workspace(Project project, Path folder) {
    public static Workspace inPlace(Project project) {
        return new Workspace(project, project.root());
    }
}
