package pct.workspace.copy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import pct.system.state.PrivateFiles;

/** One place for a workspace in the state folder. It keeps its files from task to task, and nothing else. */
public record Slot(Path folder) {
    /** Holds the workspace and the links to its neighbours. */
    Path top() {
        return folder.resolve("tree");
    }

    Path mirrorState() {
        return folder.resolve("mirror");
    }

    /** For the task that has it now. */
    public Path scratch() {
        return folder.resolve("task");
    }

    /** The folder of the task that has it. A task whose run has been removed has it no longer. */
    public Optional<Path> owner() {
        return PrivateFiles.read(ownerFile()).map(Path::of).filter(Files::exists);
    }

    /** Whether a task has it, and its files are still there. */
    public boolean isHeldBy(Path task) {
        return owner().equals(Optional.of(task)) && Files.isDirectory(scratch());
    }

    Path ownerFile() {
        return folder.resolve("owner");
    }

    /** Holds its size, and has the time at which it became idle. */
    Path sizeFile() {
        return folder.resolve("size");
    }

    long size() {
        return PrivateFiles.read(sizeFile())
                .filter(text -> text.matches("\\d+"))
                .map(Long::parseLong)
                .orElse(0L);
    }
}
