package pct.executor.terminal;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import pct.executor.project.Project;
import pct.executor.store.Lock;
import pct.executor.store.PrivateFiles;
import pct.executor.tmux.Pane;
import pct.executor.tmux.Tmux;
import pct.executor.tmux.Window;

/** A project's live tmux session: its shell in one window, and each run of an agent in another. */
public final class Session {
    private final Tmux tmux;
    private final Scripts scripts;
    private final Project project;
    private final List<Pane> panes;

    Session(Tmux tmux, Scripts scripts, Project project, List<Pane> panes) {
        this.tmux = tmux;
        this.scripts = scripts;
        this.project = project;
        this.panes = panes;
    }

    public String name() {
        return panes.get(0).sessionName();
    }

    /** Opens a window for one task, behind those that are still at work, and closes the others. */
    public Worker openWorker() {
        Path workers = project.stateFolder().resolve("workers");
        try (Lock order = Lock.take(project.stateFolder().resolve("workers.lock"))) {
            List<Terminal> earlier = Terminal.allIn(workers);
            List<Terminal> atWork = earlier.stream().filter(Terminal::isAtWork).toList();
            Terminal terminal = Terminal.createIn(workers);
            List<String> command = new ArrayList<>(scripts.command(
                    "worker.sh",
                    terminal.folder().toString(),
                    Long.toString(ProcessHandle.current().pid())));
            atWork.forEach(other -> command.addAll(
                    List.of(other.folder().toString(), other.pid().orElseThrow().toString())));
            terminal.bind(tmux.newWindow(panes.get(0), new Window("agent", project.root(), command)));
            // Only now: closing a session's last window would end the session.
            earlier.stream().filter(old -> !atWork.contains(old)).forEach(old -> {
                old.paneIn(panes).filter(pane -> pane.dead() || old.isAlive()).ifPresent(tmux::killPane);
                PrivateFiles.delete(old.folder());
            });
            return new Worker(scripts, terminal, !atWork.isEmpty());
        }
    }

    public void kill() {
        tmux.killSession(panes.get(0));
    }
}
