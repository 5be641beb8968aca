package pct.cli.run;

import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import pct.executor.Planner;
import pct.router.Lookup;
import pct.rules.text.Folding;
import pct.workspace.project.Project;
import picocli.CommandLine.Option;

/** The option that chooses one of a run's projects. */
final class RunProject {
    @Option(names = "--project", paramLabel = "NAME", description = "Only this one of the run's projects.")
    @Nullable
    String name;

    /** Matches the project's name in the report, or any name that resolves to it here, such as an alias. */
    Predicate<Project> matcher(Planner planner) {
        return candidate -> name == null
                || Folding.fold(candidate.name()).equals(Folding.fold(name))
                || planner.projects().find(name).equals(new Lookup.Found(candidate.root()));
    }
}
