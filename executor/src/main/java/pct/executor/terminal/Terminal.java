package pct.executor.terminal;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import pct.executor.store.PrivateFiles;
import pct.executor.tmux.Pane;

/** A pane that pct opened, and the folder through which it talks to the script in that pane. */
record Terminal(Path folder) {
    void bind(Pane pane) {
        PrivateFiles.write(folder.resolve("pane"), identity(pane));
    }

    /** Its pane, if that is among those listed. */
    Optional<Pane> paneIn(List<Pane> panes) {
        Optional<String> bound = PrivateFiles.read(folder.resolve("pane"));
        return panes.stream()
                .filter(pane -> bound.equals(Optional.of(identity(pane))))
                .findFirst();
    }

    boolean has(String file) {
        return Files.exists(folder.resolve(file));
    }

    // Pane ids start again from zero with each server.
    private static String identity(Pane pane) {
        return pane.id() + " " + pane.pid();
    }
}
