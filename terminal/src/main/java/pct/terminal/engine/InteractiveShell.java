package pct.terminal.engine;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pct.rules.config.Environment;
import pct.rules.error.FileAction;
import pct.rules.error.PctException;
import pct.system.process.Launch;
import pct.system.state.PrivateFiles;
import pct.system.waiting.FolderWatch;
import pct.terminal.tmux.Pane;
import pct.terminal.tmux.Tmux;
import pct.terminal.tmux.Window;

/**
 * A shell in a tmux session of its own. Its keeper ({@code keeper.sh}) runs queued commands, and also types into
 * running programs. The folder outlives the shell, so that another shell can replace it.
 */
public final class InteractiveShell {
    private static final int COLUMNS = 120;
    private static final int ROWS = 40;
    private static final Pattern STATE = Pattern.compile("(\\w+) (\\d+)\\.\\d+ (\\d+)\n");

    private final Tmux tmux;
    private final Supplier<Scripts> scripts;
    private final Path folder;
    private final String name;

    /**
     * Where a shell starts, and what its keeper is to do.
     *
     * @param log receives the raw output
     * @param ledger receives the events that the keeper sees
     * @param description the terminal's JSON file, which the keeper replaces when the shell exits or is suspended
     */
    public record Setup(
            Path cwd, Environment environment, Duration suspendAfter, Path log, Path ledger, Path description) {}

    InteractiveShell(Tmux tmux, Supplier<Scripts> scripts, Path folder) {
        this.tmux = tmux;
        this.scripts = scripts;
        this.folder = folder;
        this.name = "pct-" + String.valueOf(folder.getFileName()).substring(0, 8);
    }

    /** Its tmux session. */
    public String name() {
        return name;
    }

    /** What its prompt starts with, and so each line that the shell itself writes. */
    public String promptMark() {
        return name + "$";
    }

    /** Starts a shell, with the saved state of a suspended one if there is any. */
    public void start(Setup setup) {
        List<PaneFolder> earlier = PaneFolder.allIn(folder.resolve("shells"));
        PaneFolder paneFolder = PaneFolder.createIn(folder.resolve("shells"));
        Path own = paneFolder.folder();
        try {
            Files.createSymbolicLink(own.resolve("queue"), PrivateFiles.folder(queue()));
        } catch (IOException e) {
            throw FileAction.CREATE.failure(own.resolve("queue"), e);
        }
        PrivateFiles.copy(folder.resolve("carried"), own.resolve("carried"));
        PrivateFiles.write(own.resolve("prompt"), promptMark() + " ");
        PrivateFiles.write(
                own.resolve("interactive"),
                "%d\n%s\n%s\n%s\n"
                        .formatted(setup.suspendAfter().toSeconds(), setup.log(), setup.ledger(), setup.description()));
        String mark = String.valueOf(folder.getFileName());
        Window window = Shell.prepare(
                paneFolder,
                scripts.get(),
                tmux,
                mark,
                scripts.get().command("record.sh", setup.log().toString()),
                command -> Launch.of(command, setup.cwd(), setup.environment()).with("PCT_JOB", mark));
        try {
            if (!earlier.isEmpty()) {
                tmux.killSession(name);
            }
            Pane pane = tmux.newScreen(name, window, COLUMNS, ROWS);
            paneFolder.bind(pane);
            PrivateFiles.write(own.resolve("pane-id"), pane.id());
            paneFolder.awaitStart("ready");
        } catch (PctException problem) {
            PrivateFiles.delete(own);
            throw problem;
        }
        earlier.forEach(old -> PrivateFiles.delete(old.folder()));
        PrivateFiles.delete(folder.resolve("carried"));
    }

    public boolean isAlive() {
        return currentPaneFolder().filter(PaneFolder::isAtWork).isPresent();
    }

    /** The process of the shell itself. */
    public Optional<Long> pid() {
        return state().map(state -> Long.parseLong(state.group(2)));
    }

    /** The last command's exit code, if the shell is at its prompt with nothing to run. */
    public Optional<Integer> idleWith() {
        // Read the queue before the state, so that an input that the keeper takes meanwhile is seen in one of them.
        return !pending().isEmpty()
                ? Optional.empty()
                : state().filter(state -> state.group(1).equals("idle")).map(state -> Integer.parseInt(state.group(3)));
    }

    /** Whether a command is running in the foreground. */
    public boolean isRunningCommand() {
        return currentPaneFolder()
                        .filter(paneFolder -> paneFolder.has("running"))
                        .isPresent()
                || state().filter(state -> state.group(1).equals("typed")).isPresent();
    }

    /** Queues an input's folder. Positions sort as text, and must be digits. */
    public void enqueue(String position, Path input) {
        PrivateFiles.write(PrivateFiles.folder(queue()).resolve("1-" + position), input.toString());
        wake();
    }

    /** Makes the keeper check its queue again. */
    public void wake() {
        currentPaneFolder().ifPresent(paneFolder -> paneFolder.signal("."));
    }

    /** The pending inputs, in the order in which they will be sent. */
    public List<Path> pending() {
        return entries()
                .flatMap(entry -> PrivateFiles.read(entry).stream())
                .map(text -> Path.of(text.strip()))
                .toList();
    }

    /** Returns the inputs that were cancelled before the keeper took them. Whoever deletes a queue entry owns it. */
    public List<Path> cancelPending() {
        return entries()
                .flatMap(entry ->
                        PrivateFiles.read(entry).filter(text -> entry.toFile().delete()).stream())
                .map(text -> Path.of(text.strip()))
                .toList();
    }

    /** Presses keys, named as tmux names them. */
    public void press(List<String> keys) {
        tmux.sendKeys(target().orElseThrow(), keys);
    }

    /** Absent once its pane is gone. */
    public Optional<Screen> screen() {
        return target().flatMap(tmux::picture).flatMap(Screen::parse);
    }

    public Probe probe(Screen screen) {
        return Probe.of(screen, scripts.get());
    }

    /** Ends the shell and all that it has started, even with nohup. */
    public void kill() {
        currentPaneFolder().ifPresent(paneFolder -> {
            if (paneFolder.isAlive()) {
                tmux.killSession(name);
                FolderWatch.await(paneFolder.folder(), Duration.ofMillis(300), () -> paneFolder.has("finished"));
            } else {
                new Job(paneFolder.folder()).forgetPid();
            }
            scripts.get().run("stop.sh", paneFolder.folder().toString());
            PrivateFiles.delete(paneFolder.folder().resolve("carried"));
            PrivateFiles.delete(paneFolder.folder().resolve("environment"));
        });
        PrivateFiles.delete(folder.resolve("carried"));
    }

    private Stream<Path> entries() {
        return PrivateFiles.list(queue()).stream()
                .filter(entry -> !entry.toString().endsWith(".tmp"));
    }

    /**
     * The target includes the session's name, because the pane id alone could match an unrelated pane on another
     * server.
     */
    private Optional<String> target() {
        return currentPaneFolder()
                .flatMap(paneFolder -> PrivateFiles.read(paneFolder.folder().resolve("pane-id")))
                .map(pane -> "=" + name + ":." + pane);
    }

    private Optional<Matcher> state() {
        return currentPaneFolder()
                .flatMap(paneFolder -> PrivateFiles.read(paneFolder.folder().resolve("state")))
                .map(STATE::matcher)
                .filter(Matcher::matches);
    }

    private Optional<PaneFolder> currentPaneFolder() {
        return PaneFolder.allIn(folder.resolve("shells")).stream()
                .min(Comparator.comparing(paneFolder -> paneFolder.has("finished")));
    }

    private Path queue() {
        return folder.resolve("queue");
    }
}
