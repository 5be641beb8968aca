package pct.terminal.engine;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import pct.rules.config.Environment;
import pct.system.log.Lines;
import pct.system.process.Launch;
import pct.system.process.ShellWords;
import pct.system.state.Ids;
import pct.system.state.PrivateFiles;
import pct.system.waiting.FolderWatch;
import pct.terminal.tmux.Pane;
import pct.terminal.tmux.Tmux;
import pct.terminal.tmux.Window;
import pct.workspace.project.Project;

/** A project's persistent shell. Its queue belongs to the pane, so a command runs even if its sender has gone. */
public final class Shell {

    private final Tmux tmux;
    private final Supplier<Scripts> scripts;
    private final PaneFolder paneFolder;
    private final Pane pane;

    /** Where a command enters the queue. */
    public enum Turn {
        /** First, and what is running gets Ctrl-C. */
        INTERRUPTING,
        LAST
    }

    Shell(Tmux tmux, Supplier<Scripts> scripts, PaneFolder paneFolder, Pane pane) {
        this.scripts = scripts;
        this.tmux = tmux;
        this.paneFolder = paneFolder;
        this.pane = pane;
    }

    /** Prepares a folder for a new shell, and returns the window that will run it. */
    static Window prepare(PaneFolder paneFolder, Scripts scripts, Tmux tmux, Project project, Environment environment) {
        PrivateFiles.folder(paneFolder.folder().resolve("queue"));
        return prepare(
                paneFolder,
                scripts,
                tmux,
                Ids.random(),
                scripts.command("capture.sh", paneFolder.folder().toString()),
                command -> Launch.of(command, project.root(), environment));
    }

    /**
     * The same for any shell.
     *
     * @param mark the id that identifies its processes, if they have it in their environment
     * @param recorder the command that receives the pane's output
     */
    static Window prepare(
            PaneFolder paneFolder,
            Scripts scripts,
            Tmux tmux,
            String mark,
            List<String> recorder,
            Function<List<String>, Launch> launching) {
        String folder = paneFolder.folder().toString();
        PrivateFiles.write(paneFolder.folder().resolve("capture"), "exec " + ShellWords.join(recorder));
        PrivateFiles.write(paneFolder.folder().resolve("id"), mark);
        Launch launch = launching.apply(scripts.command("respawn.sh", folder));
        // With POSIXLY_CORRECT, bash would not read the file that makes it take commands.
        launch.without("POSIXLY_CORRECT").without("TERM").writeTo(paneFolder.folder());
        return new Window(
                "shell",
                launch.folder(),
                scripts.command("shell.sh", folder, tmux.program().toString()));
    }

    /**
     * Queues a command. Jobs with the same {@code turn} run in the order of their folders' names, which must be digits.
     */
    public void submit(Job job, String command, Turn turn) {
        job.prepare(Lines.oneLine(command), paneFolder);
        PrivateFiles.write(job.folder().resolve("script"), command);
        enqueue(turn, String.valueOf(job.folder().getFileName()), job.folder().toString());
    }

    /** Sends Ctrl-C to what is running. {@code position} sorts among the names of jobs. */
    public void interrupt(String position) {
        Path entry = enqueue(Turn.INTERRUPTING, position, "");
        FolderWatch.await(queue(), Job.PROMPTLY, () -> !Files.exists(entry) || !paneFolder.isAtWork());
    }

    /** Types a line into the running program. Returns false, and types nothing, if there is none. */
    public boolean type(String line) {
        // When this file exists at the next prompt, the shell discards input that the program left unread instead of
        // running it.
        PrivateFiles.write(paneFolder.folder().resolve("raw"), "yes");
        boolean busy = running().isPresent() || isInUse();
        if (busy) {
            String keys = LongLines.inParts(line).filter(any -> !readsEachKey()).orElse(line);
            tmux.paste(pane, keys.replace('\n', '\r') + "\r");
        }
        return busy;
    }

    public Optional<Job> running() {
        return job(paneFolder.folder().resolve("running"));
    }

    /** The jobs that wait, in the order in which they will run. */
    public List<Job> waiting() {
        return PrivateFiles.list(queue()).stream()
                .filter(entry -> !entry.toString().endsWith(".tmp"))
                .flatMap(entry -> job(entry).stream())
                .toList();
    }

    /** Whether a person has entered a command in the window, or the first lines of one, and it has not ended. */
    public boolean isInUse() {
        return state().startsWith("typed");
    }

    /** Whether it has yet to show its first prompt. */
    public boolean isStarting() {
        return state().isEmpty();
    }

    String id() {
        return String.valueOf(paneFolder.folder().getFileName());
    }

    /** Whether it is still starting or at its first prompt, and has nothing queued. */
    boolean isUnused() {
        return state().matches("|idle \\d+\\.1 .*\n") && waiting().isEmpty();
    }

    /** What the window shows now. */
    public List<String> screen() {
        return Lines.of(tmux.screen(pane));
    }

    private boolean readsEachKey() {
        return tmux.picture(pane.id())
                .flatMap(Screen::parse)
                .filter(screen -> Probe.of(screen, scripts.get()).reading() == Probe.Reading.RAW)
                .isPresent();
    }

    private Path enqueue(Turn turn, String position, String content) {
        Path entry = queue().resolve((turn == Turn.INTERRUPTING ? "0-" : "1-") + position);
        PrivateFiles.write(entry, content);
        paneFolder.signal(".");
        return entry;
    }

    private String state() {
        return PrivateFiles.read(paneFolder.folder().resolve("state")).orElse("");
    }

    private Path queue() {
        return paneFolder.folder().resolve("queue");
    }

    private static Optional<Job> job(Path pointer) {
        return PrivateFiles.read(pointer)
                .map(String::strip)
                .filter(path -> !path.isEmpty())
                .map(path -> new Job(Path.of(path)));
    }
}
