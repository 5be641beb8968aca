package pct.cli.shell;

import java.nio.file.Path;
import java.time.Clock;
import java.util.Optional;
import pct.cli.call.CalledAs;
import pct.cli.print.Console;
import pct.executor.Planner;
import pct.openclaw.ReplyTo;
import pct.system.settings.UserSettings;
import pct.terminal.engine.Sessions;
import pct.terminal.history.StateFile;
import pct.terminal.shell.ProjectTerminal;
import pct.workspace.project.Project;
import pct.workspace.project.ProjectFinder;

/** Finds and opens the projects' terminals for the commands that drive them. */
public record ProjectTerminals(UserSettings user, Planner planner, Console console, CalledAs calledAs) {
    /** Shells do not get the credentials of OpenClaw's gateway. */
    public Sessions sessions() {
        return new Sessions(ReplyTo.withoutSecrets(user.environment(), Optional.empty()), user.home());
    }

    ProjectFinder projects() {
        return planner.projects();
    }

    Path currentFolder() {
        return ProjectFinder.currentFolder(user.environment());
    }

    ProjectTerminal open(Path folder) {
        user.redactor().include(folder);
        return new ProjectTerminal(
                sessions(),
                new StateFile(
                        Project.at(folder, user.home()),
                        user.environment(),
                        user.redactor(),
                        console::warn,
                        calledAs.isOlderScript()),
                Clock.systemUTC());
    }
}
