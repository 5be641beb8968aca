package pct.executor.terminal;

import java.nio.file.Path;
import java.util.List;
import pct.executor.project.Project;
import pct.executor.store.Ids;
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

    /** Opens a window for one task, and closes those of earlier tasks that have finished. */
    public Worker openWorker() {
        Path workers = project.stateFolder().resolve("workers");
        List<Terminal> earlier =
                PrivateFiles.list(workers).stream().map(Terminal::new).toList();
        Terminal terminal = new Terminal(PrivateFiles.folder(workers.resolve(Ids.random())));
        List<String> command = scripts.command(
                "worker.sh",
                terminal.folder().toString(),
                Long.toString(ProcessHandle.current().pid()));
        Pane pane = tmux.newWindow(panes.get(0), new Window("agent", project.root(), command));
        terminal.bind(pane);
        // Only now: closing a session's last window would end the session.
        earlier.stream().filter(old -> old.has("finished")).forEach(old -> {
            old.paneIn(panes).ifPresent(tmux::killPane);
            PrivateFiles.delete(old.folder());
        });
        return new Worker(scripts, terminal, pane);
    }

    public void kill() {
        tmux.killSession(panes.get(0));
    }
}
