package pct.terminal.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import pct.rules.error.ErrorKind;
import pct.rules.error.FileAction;
import pct.rules.error.PctException;
import pct.system.state.Ids;
import pct.system.state.PrivateFiles;
import pct.system.waiting.FolderWatch;
import pct.terminal.tmux.Pane;

/** A pane that pct opened, and the folder through which pct communicates with the script in that pane. */
record PaneFolder(Path folder) {
    /** A new folder. Its name is unique, and the pane's script has it among its arguments. */
    static PaneFolder createIn(Path parent) {
        return new PaneFolder(PrivateFiles.folder(parent.resolve(Ids.random())));
    }

    static List<PaneFolder> allIn(Path parent) {
        return PrivateFiles.list(parent).stream().map(PaneFolder::new).toList();
    }

    void bind(Pane pane) {
        PrivateFiles.write(folder.resolve("pane"), Long.toString(pane.pid()));
    }

    Optional<Long> pid() {
        return pidIn("pane");
    }

    private Optional<Long> pidIn(String file) {
        return PrivateFiles.read(folder.resolve(file))
                .map(String::strip)
                .filter(text -> text.matches("\\d+"))
                .map(Long::parseLong);
    }

    /** Whether its script still runs. */
    boolean isAlive() {
        return runs("pane");
    }

    /** The command line distinguishes the script from a zombie, and from a later process with the same pid. */
    private boolean runs(String pidFile) {
        return pidIn(pidFile)
                .flatMap(ProcessHandle::of)
                .flatMap(process -> process.info().commandLine())
                .filter(line -> line.contains(String.valueOf(folder.getFileName())))
                .isPresent();
    }

    /** Whether it can still run or finish a job. */
    boolean isAtWork() {
        return !has("finished") && isAlive() && (!has("keeper") || runs("keeper"));
    }

    /** Its pane, if that is among those listed. */
    Optional<Pane> paneIn(List<Pane> panes) {
        return pid().flatMap(
                        pid -> panes.stream().filter(pane -> pane.pid() == pid).findFirst());
    }

    boolean has(String file) {
        return Files.exists(folder.resolve(file));
    }

    /** Writes to the script's pipe. If the pipe does not exist yet, the script finds its work when it starts. */
    void signal(String text) {
        if (has("signals")) {
            // Opening the pipe for reading too means that the write never blocks when there is no reader.
            try (RandomAccessFile pipe =
                    new RandomAccessFile(folder.resolve("signals").toFile(), "rw")) {
                pipe.write(text.getBytes(UTF_8));
            } catch (IOException e) {
                throw FileAction.WRITE.failure(folder.resolve("signals"), e);
            }
        }
    }

    /** Ends every process that was started in it. */
    void stopProcesses(Scripts scripts) {
        if (!isAlive()) {
            new Job(folder).forgetPid();
        }
        if (has("id")) {
            scripts.run("stop.sh", folder.toString());
        }
    }

    /** Waits for its script to write a first file. */
    void awaitStart(String file) {
        // For a moment after tmux has forked, the process does not show the script's arguments yet.
        FolderWatch.await(
                folder,
                Duration.ofSeconds(30),
                () -> has(file) || pid().flatMap(ProcessHandle::of).isEmpty());
        if (!has(file)) {
            String errors =
                    PrivateFiles.read(folder.resolve("errors")).orElse("").stripTrailing();
            throw errors.isEmpty()
                    ? PctException.of(ErrorKind.MISSING_TOOL, "tmux.windowEnded")
                    : PctException.of(ErrorKind.MISSING_TOOL, "tmux.windowEndedWithErrors", errors);
        }
    }
}
