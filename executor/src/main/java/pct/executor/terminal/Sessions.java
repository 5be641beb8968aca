package pct.executor.terminal;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import pct.executor.process.Program;
import pct.executor.project.Project;
import pct.executor.project.SessionNames;
import pct.executor.store.Lock;
import pct.executor.store.PrivateFiles;
import pct.executor.store.StateHome;
import pct.executor.tmux.Pane;
import pct.executor.tmux.Tmux;
import pct.executor.tmux.Window;
import pct.rules.config.Environment;
import pct.rules.error.PctException;

/** Finds and creates projects' sessions. A session is a project's by its mark, never by its name. */
public final class Sessions {
    private static final int MAX_TRIES = 5;

    private final Environment environment;
    private final StateHome home;
    private final Tmux tmux;
    private final Program bash;
    private final SessionNames names;
    private @Nullable Scripts scripts;

    /** Fails at once if tmux or bash is missing. */
    public Sessions(Environment environment, StateHome home) {
        this.environment = environment;
        this.home = home;
        this.tmux = new Tmux(environment);
        this.bash = Program.require("bash", environment);
        this.names = new SessionNames(home);
    }

    /** The project's session, created if need be. */
    public Session ensure(Project project) {
        Scripts installed = scripts();
        try (Lock naming = Lock.take(home.projects().resolve("names.lock"))) {
            // Someone else may take the name between the listing and the creation.
            for (int tries = 0; tries < MAX_TRIES; tries++) {
                List<Pane> all = tmux.panes();
                List<Pane> own = all.stream()
                        .filter(pane -> pane.owner().equals(project.mark()))
                        .toList();
                if (own.isEmpty()) {
                    own = create(project, all).stream().toList();
                }
                if (!own.isEmpty()) {
                    return new Session(tmux, installed, project, own);
                }
            }
        }
        throw PctException.missingTool("tmux ends as soon as it starts. Look for the cause in your tmux.conf.");
    }

    /** The projects that have a session now. */
    public List<Project> live() {
        List<Project> known = names.known();
        if (known.isEmpty()) {
            return known;
        }
        Set<String> marks = tmux.panes().stream().map(Pane::owner).collect(Collectors.toSet());
        return known.stream().filter(project -> marks.contains(project.mark())).toList();
    }

    public Path bash() {
        return bash.file();
    }

    private Optional<Pane> create(Project project, List<Pane> others) {
        String name =
                names.choose(project, others.stream().map(Pane::sessionName).collect(Collectors.toSet()));
        names.remember(project, name);
        Path folder = project.stateFolder().resolve("shell");
        Launch.of(List.of(bash().toString(), "-i"), project.root(), environment)
                .without("TERM")
                .writeTo(PrivateFiles.folder(folder));
        Optional<Pane> pane = Optional.empty();
        try {
            pane = tmux.newSession(
                    name,
                    project.mark(),
                    new Window("shell", project.root(), scripts().command("shell.sh", folder.toString())));
            return pane;
        } finally {
            if (pane.isEmpty()) {
                PrivateFiles.delete(folder);
            }
        }
    }

    private Scripts scripts() {
        if (scripts == null) {
            scripts = new Scripts(bash, home);
        }
        return scripts;
    }
}
