package pct.cli.run;

import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import pct.executor.Planner;
import pct.workspace.project.Project;
import picocli.CommandLine.Option;

/** The option that chooses one of a run's projects. */
public final class RunProject {
    @Option(names = "--project", paramLabel = "NAME", description = "Only this one of the run's projects.")
    @Nullable
    String name;

    public Predicate<Project> matcher(Planner planner) {
        return planner.projectsNamed(Optional.ofNullable(name));
    }
}
