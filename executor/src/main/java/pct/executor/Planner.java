package pct.executor;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import pct.router.Intent;
import pct.router.Lookup;
import pct.router.Router;
import pct.router.followup.FollowUpReader;
import pct.rules.error.PctException;
import pct.rules.text.Folding;
import pct.system.settings.UserSettings;
import pct.taskfiles.TaskFiles;
import pct.terminal.engine.Sessions;
import pct.workspace.project.Clones;
import pct.workspace.project.NearbyFolders;
import pct.workspace.project.Project;
import pct.workspace.project.ProjectFinder;
import pct.workspace.project.RegisteredNames;

/** Makes plans for one caller, by the caller's rules and among the projects that the caller can reach. */
public final class Planner {
    private final UserSettings user;
    private @Nullable ProjectFinder projects;
    private @Nullable Router router;

    public Planner(UserSettings user) {
        this.user = user;
    }

    public ProjectFinder projects() {
        if (projects == null) {
            projects = new ProjectFinder(
                    user.environment(), user.config(), new RegisteredNames(user.home()), this::liveProjects);
        }
        return projects;
    }

    public Router router() {
        if (router == null) {
            router = new Router(user.rules(), projects());
        }
        return router;
    }

    /** A router with a different current project, or with none. */
    public Router router(Optional<Path> current) {
        return new Router(user.rules(), projects().withCurrent(current));
    }

    /** Matches a project's name in a report, or any name that resolves to it here, such as an alias. With no name, all projects. */
    public Predicate<Project> projectsNamed(Optional<String> name) {
        return candidate -> name.map(typed -> Folding.fold(candidate.name()).equals(Folding.fold(typed))
                        || projects().find(typed).equals(new Lookup.Found(candidate.root())))
                .orElse(true);
    }

    public FollowUpReader followUps() {
        return new FollowUpReader(user.rules(), router());
    }

    /** For a file in the folder {@code base}. */
    public TaskFiles taskFiles(Path base, Optional<String> project, UnaryOperator<Intent> options) {
        return new TaskFiles(
                user.rules(),
                projects(),
                new NearbyFolders(base, projects(), user.environment(), new Clones(user.environment(), user.home())),
                user.config().agents().keySet(),
                project,
                options);
    }

    /** Forgets where the projects are, and the configuration and the rules too if their files have changed. */
    public void refresh() {
        projects = null;
        router = null;
        user.refresh();
    }

    /** Planning works without tmux. A missing tmux is reported when the plan runs. */
    private List<Project> liveProjects(Predicate<Project> wanted) {
        try {
            // Work that is delivered into a clone of pct's own would never be seen.
            Path clones = user.home().clones();
            return new Sessions(user.environment(), user.home())
                    .live(wanted.and(project -> !project.root().startsWith(clones)));
        } catch (PctException noTmux) {
            return List.of();
        }
    }
}
