package pct.terminal.engine;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import pct.rules.error.PctException;
import pct.system.process.Ending;
import pct.system.state.PrivateFiles;
import pct.system.waiting.FolderWatch;
import pct.terminal.tmux.Pane;
import pct.terminal.tmux.Tmux;

/** A full-screen program that runs in a window of a {@link SharedSession}. */
public final class ResidentProgram {
    private final Tmux tmux;
    private final Scripts scripts;
    private final PaneFolder paneFolder;
    private final Pane pane;
    private final String windowName;

    ResidentProgram(Tmux tmux, Scripts scripts, PaneFolder paneFolder, Pane pane, String windowName) {
        this.tmux = tmux;
        this.scripts = scripts;
        this.paneFolder = paneFolder;
        this.pane = pane;
        this.windowName = windowName;
    }

    public Path folder() {
        return paneFolder.folder();
    }

    /** The command that attaches to its window. */
    public String attachCommand() {
        return tmux.attachCommand(pane.sessionName() + ":" + windowName);
    }

    /** Absent while it runs. One whose window was closed is lost. */
    public Optional<Ending> ending() {
        return new Job(folder()).progress() instanceof JobProgress.Ended ended
                ? Optional.of(ended.ending())
                : Optional.empty();
    }

    /** What its window showed when it ended. */
    public String lastWords() {
        return PrivateFiles.read(folder().resolve("log")).orElse("");
    }

    public Optional<Screen> screen() {
        return tmux.picture(pane.id()).filter(picture -> paneFolder.isAlive()).flatMap(Screen::parse);
    }

    /**
     * Sends exactly these characters, in one paste. Does nothing once the program has ended, because its pane id may
     * have been reused.
     */
    public void type(String keys) {
        try {
            if (paneFolder.isAlive()) {
                tmux.paste(pane, keys);
            }
        } catch (PctException problem) {
            if (ending().isEmpty()) {
                throw problem;
            }
        }
    }

    /** Ends the program and all that it has started. */
    public void close() {
        boolean wasAlive = paneFolder.isAlive();
        paneFolder.stopProcesses(scripts);
        if (wasAlive) {
            FolderWatch.await(folder(), Duration.ofSeconds(1), () -> ending().isPresent());
        }
        PrivateFiles.delete(folder());
    }
}
