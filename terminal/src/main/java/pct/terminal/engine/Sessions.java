package pct.terminal.engine;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pct.rules.config.Environment;
import pct.rules.error.ErrorKind;
import pct.rules.error.PctException;
import pct.system.process.Program;
import pct.system.state.Lock;
import pct.system.state.PrivateFiles;
import pct.system.state.StateHome;
import pct.terminal.tmux.Pane;
import pct.terminal.tmux.Tmux;
import pct.terminal.tmux.Window;
import pct.workspace.project.Lane;
import pct.workspace.project.Project;
import pct.workspace.project.SessionNames;

/** Finds and creates projects' sessions. A session is a project's by its mark, never by its name. */
public final class Sessions implements Workers {
    private static final int MAX_TRIES = 5;

    private final Environment environment;
    private final StateHome home;
    private final Tmux tmux;
    private final Program bash;
    private final SessionNames names;
    private @Nullable Scripts scripts;

    /** A live session of the server. {@code project} is absent unless pct made it for one. */
    public record Listed(String name, boolean attached, Optional<Project> project) {}

    /** Fails at once if tmux or bash is missing. */
    public Sessions(Environment environment, StateHome home) {
        this.environment = environment;
        this.home = home;
        this.tmux = new Tmux(environment);
        this.bash = Program.require("bash", environment);
        this.names = new SessionNames(home);
    }

    /** The project's session if it has one. Nothing is created. */
    public Optional<Session> find(Project project) {
        return among(tmux.panes(), project);
    }

    /** The project's session, with a live shell; both are created if need be. */
    public Session ensure(Project project) {
        home.create();
        try (Lock opening = Lock.take(project.stateFolder().resolve("session.lock"))) {
            // Someone else may take the name between the listing and the creation.
            for (int tries = 0; tries < MAX_TRIES; tries++) {
                List<Pane> all = tmux.panes();
                Optional<Session> session = among(all, project);
                if (session.flatMap(Session::shell).isPresent()) {
                    return session.get();
                }
                Optional<Pane> opened = openShell(project, all);
                if (opened.isPresent()) {
                    return new Session(
                            tmux,
                            this::scripts,
                            project,
                            ownPanes(
                                    Stream.concat(opened.stream(), all.stream()).toList(), project),
                            session.isEmpty());
                }
            }
        }
        throw Tmux.endsAtOnce();
    }

    @Override
    public TmuxWorker openWorker(Project project, Lane lane) {
        home.create();
        try (Lock order = Session.lockWorkers(project)) {
            return ensure(project).openWorker(lane);
        }
    }

    @Override
    public Optional<Lock> reserve(Project project) {
        return Session.reserve(project);
    }

    @Override
    public void closeIfUnused(Project project, String creationId) {
        Session.reserve(project).ifPresent(reserved -> {
            try (reserved) {
                find(project).ifPresent(session -> session.closeIfUnused(creationId));
            }
        });
    }

    /** The name that the project's session has, or would get now. */
    public String nameOf(Project project) {
        List<Pane> all = tmux.panes();
        return among(all, project).map(Session::name).orElseGet(() -> names.choose(project, namesOf(all)));
    }

    /** Has the project's next session named after {@code name} instead of its folder. A live one keeps its name. */
    public void propose(Project project, String name) {
        try (Lock naming = Lock.take(home.namesLock())) {
            List<Pane> all = tmux.panes();
            if (among(all, project).isEmpty()) {
                names.remember(project, names.free(project, name, namesOf(all)));
            }
        }
    }

    /** Every session of the server. */
    public List<Listed> all() {
        Map<String, Project> byMark = new HashMap<>();
        names.known().forEach(project -> byMark.put(project.mark(), project));
        return tmux.panes().stream()
                .map(pane ->
                        new Listed(pane.sessionName(), pane.attached(), Optional.ofNullable(byMark.get(pane.owner()))))
                .distinct()
                .toList();
    }

    /** Those of the wanted projects that have a session now. tmux is asked only if one of them ever had. */
    public List<Project> live(Predicate<Project> wanted) {
        return names.known().stream().noneMatch(wanted)
                ? List.of()
                : all().stream()
                        .flatMap(session -> session.project().stream())
                        .filter(wanted)
                        .toList();
    }

    /** Shows the session of exactly this name on the caller's terminal, and returns tmux's exit code. */
    public int attach(String name) {
        return tmux.attach(tmux.panes().stream()
                .filter(pane -> pane.sessionName().equals(name))
                .findFirst()
                .orElseThrow(() -> notFound(name)));
    }

    public static PctException notFound(String session) {
        return PctException.of(ErrorKind.REFUSED, "tmux.sessionNotFound", session);
    }

    /** Whether the caller runs in a pane of this server, whose client can be switched with no terminal at hand. */
    public boolean isInside() {
        return tmux.isInside();
    }

    /** The shell of the interactive terminal that has this folder, whether or not it runs. */
    public InteractiveShell interactive(Path folder) {
        return new InteractiveShell(tmux, this::scripts, folder);
    }

    /** The session of this name, whose windows keep their files under a folder. */
    public SharedSession shared(String name, Path folder) {
        return new SharedSession(tmux, this::scripts, name, folder);
    }

    @Override
    public void stop(Job job) {
        if (job.progress() instanceof JobProgress.Running) {
            scripts().run("stop.sh", job.folder().toString());
        }
    }

    public Path bash() {
        return bash.file();
    }

    private Optional<Session> among(List<Pane> all, Project project) {
        return Optional.of(ownPanes(all, project))
                .filter(own -> !own.isEmpty())
                .map(own -> new Session(tmux, this::scripts, project, own, false));
    }

    /** Returns nothing if the session's name was taken meanwhile. */
    private Optional<Pane> openShell(Project project, List<Pane> all) {
        List<Pane> own = ownPanes(all, project);
        List<PaneFolder> dead = PaneFolder.allIn(Session.shellsOf(project)).stream()
                .filter(old -> !old.isAtWork())
                .toList();
        PaneFolder terminal = PaneFolder.createIn(Session.shellsOf(project));
        Optional<Pane> opened = Optional.empty();
        try {
            Window window = Shell.prepare(terminal, scripts(), tmux, project, environment);
            Optional<Pane> pane =
                    own.isEmpty() ? newSession(project, all, window) : Optional.of(tmux.newWindow(own.get(0), window));
            if (pane.isPresent()) {
                terminal.bind(pane.get());
                terminal.awaitStart("ready");
                dead.forEach(old -> PrivateFiles.delete(old.folder()));
            }
            // tmux describes a new session before it has been marked.
            opened = pane.map(unmarked -> unmarked.ownedBy(project.mark()));
            return opened;
        } finally {
            if (opened.isEmpty()) {
                PrivateFiles.delete(terminal.folder());
            }
        }
    }

    private Optional<Pane> newSession(Project project, List<Pane> all, Window window) {
        String name;
        try (Lock naming = Lock.take(home.namesLock())) {
            name = names.choose(project, namesOf(all));
            names.remember(project, name);
        }
        return tmux.newSession(name, project.mark(), window);
    }

    private static List<Pane> ownPanes(List<Pane> all, Project project) {
        String mark = project.mark();
        return all.stream().filter(pane -> pane.owner().equals(mark)).toList();
    }

    private static Set<String> namesOf(List<Pane> panes) {
        return panes.stream().map(Pane::sessionName).collect(Collectors.toSet());
    }

    private synchronized Scripts scripts() {
        if (scripts == null) {
            scripts = new Scripts(bash, home);
        }
        return scripts;
    }
}
