package pct.executor.step;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import pct.rules.config.Environment;
import pct.workspace.project.Project;
import pct.workspace.project.Workspace;

/**
 * Where a check, an install or a hook runs.
 *
 * @param readable what it needs of pct's state besides the folder
 */
public record WorkFolder(Workspace workspace, Environment environment, List<Path> readable) {
    public static WorkFolder inPlace(Project project, Environment environment) {
        return new WorkFolder(Workspace.inPlace(project), environment, List.of());
    }

    public Path path() {
        return workspace.folder();
    }

    public WorkFolder alsoReading(Path more) {
        return new WorkFolder(
                workspace,
                environment,
                Stream.concat(readable.stream(), Stream.of(more)).toList());
    }
}
