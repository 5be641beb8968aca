package pct.workspace.project;

import java.nio.file.Path;
import pct.workspace.mirror.PathRewriter;

/**
 * Where a task works. Sessions, history and locks belong to the project; programs run in the folder.
 *
 * @param folder the project's own checkout, or a private copy of it
 */
public record Workspace(Project project, Path folder) {
    public static Workspace inPlace(Project project) {
        return new Workspace(project, project.root());
    }

    /** A text with the checkout's path replaced by the folder's. */
    public String inward(String text) {
        return isInPlace() ? text : new PathRewriter(project.root(), folder).text(text);
    }

    /** A text with the folder's path replaced by the checkout's. */
    public String outward(String text) {
        return isInPlace() ? text : new PathRewriter(folder, project.root()).text(text);
    }

    private boolean isInPlace() {
        return folder.equals(project.root());
    }
}
