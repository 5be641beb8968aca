package pct.terminal.engine;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import pct.rules.error.ErrorKind;
import pct.rules.error.PctException;
import pct.system.process.Launch;
import pct.system.state.Ids;
import pct.system.state.PrivateFiles;
import pct.terminal.tmux.Pane;
import pct.terminal.tmux.Tmux;
import pct.terminal.tmux.Window;

/** A session that belongs to no project, and has a window for each {@link ResidentProgram}. One process at a time owns it. */
public final class SharedSession {
    private static final int MAX_TRIES = 5;

    private final Tmux tmux;
    private final Supplier<Scripts> scripts;
    private final String name;
    private final Path folder;
    private final String mark;

    SharedSession(Tmux tmux, Supplier<Scripts> scripts, String name, Path folder) {
        this.tmux = tmux;
        this.scripts = scripts;
        this.name = name;
        this.folder = folder;
        this.mark = Ids.of(folder.toString());
    }

    /** Stops the processes and deletes the files that an earlier owner left. */
    public void clear() {
        for (PaneFolder left : PaneFolder.allIn(folder)) {
            left.stopProcesses(scripts.get());
            PrivateFiles.delete(left.folder());
        }
    }

    /** Starts a program. {@code launch} is given the program's own folder, which exists until the program is closed. */
    public synchronized ResidentProgram open(String windowName, Function<Path, Launch> launch) {
        PaneFolder paneFolder = PaneFolder.createIn(folder);
        try {
            Launch program = launch.apply(paneFolder.folder());
            String id = new Job(paneFolder.folder()).prepare(windowName, paneFolder);
            program.without("TERM").with("PCT_JOB", id).writeTo(paneFolder.folder());
            Pane pane = open(new Window(
                    windowName,
                    program.folder(),
                    scripts.get()
                            .command(
                                    "resident.sh",
                                    paneFolder.folder().toString(),
                                    Long.toString(ProcessHandle.current().pid()),
                                    tmux.program().toString())));
            paneFolder.bind(pane);
            paneFolder.awaitStart("pid");
            return new ResidentProgram(tmux, scripts.get(), paneFolder, pane, windowName);
        } catch (PctException problem) {
            PrivateFiles.delete(paneFolder.folder());
            throw problem;
        }
    }

    private Pane open(Window window) {
        for (int tries = 1; ; tries++) {
            Optional<Pane> neighbour = tmux.panes().stream()
                    .filter(pane -> pane.sessionName().equals(name))
                    .findFirst();
            if (neighbour.filter(pane -> !pane.owner().equals(mark)).isPresent()) {
                throw PctException.of(ErrorKind.REFUSED, "tmux.foreignSession", name);
            }
            try {
                return neighbour
                        .map(pane -> tmux.newWindow(pane, window))
                        .or(() -> tmux.newSession(name, mark, window))
                        .orElseThrow(Tmux::endsAtOnce);
            } catch (PctException problem) {
                // The session ends with its last window, which may have closed since the listing.
                if (tries == MAX_TRIES) {
                    throw problem;
                }
            }
        }
    }
}
