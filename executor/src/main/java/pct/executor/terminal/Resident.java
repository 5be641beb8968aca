package pct.executor.terminal;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import pct.executor.store.PrivateFiles;
import pct.executor.tmux.Pane;
import pct.executor.tmux.Tmux;
import pct.rules.error.PctException;

/** A full-screen program that lives in a window of a {@link SharedSession}. */
public final class Resident {
    private final Tmux tmux;
    private final Scripts scripts;
    private final Terminal terminal;
    private final Pane pane;
    private final String windowName;

    Resident(Tmux tmux, Scripts scripts, Terminal terminal, Pane pane, String windowName) {
        this.tmux = tmux;
        this.scripts = scripts;
        this.terminal = terminal;
        this.pane = pane;
        this.windowName = windowName;
    }

    public Path folder() {
        return terminal.folder();
    }

    /** What a person types to see it. */
    public String attachCommand() {
        return tmux.attachCommand(pane.sessionName() + ":" + windowName);
    }

    /** Absent while it runs. One whose window was closed is lost. */
    public Optional<Ending> ending() {
        return new Job(folder()).progress() instanceof Progress.Ended ended
                ? Optional.of(ended.ending())
                : Optional.empty();
    }

    /** What its window showed when it ended. */
    public String lastWords() {
        return PrivateFiles.read(folder().resolve("log")).orElse("");
    }

    public Optional<Screen> screen() {
        return tmux.picture(pane.id()).filter(picture -> terminal.isAlive()).flatMap(Screen::parse);
    }

    /** Gives the program these very characters, at one stroke. Once it has ended, its pane's id may be a stranger's. */
    public void type(String keys) {
        try {
            if (terminal.isAlive()) {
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
        boolean wasAlive = terminal.isAlive();
        terminal.stopProcesses(scripts);
        if (wasAlive) {
            FolderWatch.await(folder(), Duration.ofSeconds(1), () -> ending().isPresent());
        }
        PrivateFiles.delete(folder());
    }
}
