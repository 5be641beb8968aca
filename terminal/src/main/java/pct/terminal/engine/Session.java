package pct.terminal.engine;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import pct.system.state.Lock;
import pct.system.state.PrivateFiles;
import pct.system.waiting.FolderWatch;
import pct.terminal.tmux.Pane;
import pct.terminal.tmux.Tmux;
import pct.terminal.tmux.Window;
import pct.workspace.project.Lane;
import pct.workspace.project.Project;

/** A project's live tmux session: its shell in one window, and each run of an agent in another. */
public final class Session {
    private static final String LANE = "lane";

    private final Tmux tmux;
    private final Supplier<Scripts> scripts;
    private final Project project;
    private final List<Pane> panes;
    private final boolean isNew;

    Session(Tmux tmux, Supplier<Scripts> scripts, Project project, List<Pane> panes, boolean isNew) {
        this.tmux = tmux;
        this.scripts = scripts;
        this.project = project;
        this.panes = panes;
        this.isNew = isNew;
    }

    public String name() {
        return panes.get(0).sessionName();
    }

    /** Its shell, unless that window has been closed. */
    public Optional<Shell> shell() {
        return PaneFolder.allIn(shellsOf(project)).stream()
                .filter(PaneFolder::isAtWork)
                .flatMap(terminal ->
                        terminal.paneIn(panes).map(pane -> new Shell(tmux, scripts, terminal, pane)).stream())
                .findFirst();
    }

    /** Opens a window for one task, behind those that are at work in an overlapping lane, and closes those that have finished. The caller holds {@link #lockWorkers}. */
    TmuxWorker openWorker(Lane lane) {
        Path workers = workersOf(project);

        List<PaneFolder> earlier = PaneFolder.allIn(workers);
        List<PaneFolder> atWork = earlier.stream().filter(PaneFolder::isAtWork).toList();
        List<PaneFolder> ahead =
                atWork.stream().filter(other -> laneOf(other).overlaps(lane)).toList();
        PaneFolder terminal = PaneFolder.createIn(workers);
        PrivateFiles.write(terminal.folder().resolve(LANE), lane.name());
        List<String> command = new ArrayList<>(scripts.get()
                .command(
                        "worker.sh",
                        terminal.folder().toString(),
                        Long.toString(ProcessHandle.current().pid())));
        ahead.forEach(other -> command.addAll(
                List.of(other.folder().toString(), other.pid().orElseThrow().toString())));
        terminal.bind(tmux.newWindow(panes.get(0), new Window("agent", project.root(), command)));
        // Only now: closing a session's last window would end the session.
        earlier.stream().filter(old -> !atWork.contains(old)).forEach(old -> {
            old.paneIn(panes).filter(pane -> pane.dead() || old.isAlive()).ifPresent(tmux::killPane);
            PrivateFiles.delete(old.folder());
        });
        return new TmuxWorker(this, scripts.get(), terminal, lane, !ahead.isEmpty());
    }

    /** A worker of an older version has no lane, and works in place. */
    private static Lane laneOf(PaneFolder worker) {
        return PrivateFiles.read(worker.folder().resolve(LANE)).map(Lane::new).orElse(Lane.REPOSITORY);
    }

    /** Ends it, and waits until its windows have stopped their work. */
    public void kill() {
        List<PaneFolder> terminals = terminals();
        tmux.killSession(panes.get(0));
        terminals.forEach(terminal -> FolderWatch.await(terminal.folder(), Job.PROMPTLY, () -> !terminal.isAtWork()));
    }

    /** If the caller has just made it: what tells it from any later session of the project. */
    Optional<String> creationId() {
        return shell().map(Shell::id).filter(id -> isNew);
    }

    /** Ends it if it has that creation id, and nobody is attached, has used its shell or has opened a window in it. */
    void closeIfUnused(String creationId) {
        if (!panes.get(0).attached()
                && terminals().size() == panes.size()
                && shell().filter(shell -> shell.id().equals(creationId) && shell.isUnused())
                        .isPresent()) {
            tmux.killSession(panes.get(0));
        }
    }

    private List<PaneFolder> terminals() {
        return Stream.of(shellsOf(project), workersOf(project))
                .flatMap(parent -> PaneFolder.allIn(parent).stream())
                .filter(terminal -> terminal.paneIn(panes).isPresent())
                .toList();
    }

    /** Keeps new tasks out of a project while the lock is held. Returns nothing if one is at work there. */
    static Optional<Lock> reserve(Project project) {
        Lock lock = lockWorkers(project);
        // A window takes a moment to finish after its task has.
        boolean idle = PaneFolder.allIn(workersOf(project)).stream()
                .allMatch(
                        worker -> FolderWatch.await(worker.folder(), Duration.ofSeconds(2), () -> !worker.isAtWork()));
        if (!idle) {
            lock.close();
        }
        return idle ? Optional.of(lock) : Optional.empty();
    }

    static Lock lockWorkers(Project project) {
        return Lock.take(project.stateFolder().resolve("workers.lock"));
    }

    static Path shellsOf(Project project) {
        return project.stateFolder().resolve("shells");
    }

    private static Path workersOf(Project project) {
        return project.stateFolder().resolve("workers");
    }
}
