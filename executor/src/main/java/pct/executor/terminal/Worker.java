package pct.executor.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Optional;
import pct.executor.store.Ids;
import pct.executor.store.PrivateFiles;
import pct.executor.tmux.Pane;
import pct.rules.error.PctException;

/** A window that runs steps one after another. They belong to tmux, and so outlive this process. */
public final class Worker implements AutoCloseable {
    private static final Duration START_LIMIT = Duration.ofSeconds(30);
    private static final Duration STOP_LIMIT = Duration.ofSeconds(10);

    private final Scripts scripts;
    private final Optional<ProcessHandle> process;
    private final RandomAccessFile requests;
    private final PrintStream screen;

    Worker(Scripts scripts, Terminal terminal, Pane pane) {
        this.scripts = scripts;
        this.process = ProcessHandle.of(pane.pid());
        FolderWatch.await(terminal.folder(), START_LIMIT, () -> terminal.has("ready") || !isAlive());
        String tty = PrivateFiles.read(terminal.folder().resolve("ready"))
                .orElseThrow(() -> PctException.missingTool("The tmux window ended before it could run anything. "
                        + PrivateFiles.read(terminal.folder().resolve("errors"))
                                .orElse("")
                                .strip()));
        try {
            // Opened for reading too, a pipe never blocks its writer for want of a reader.
            requests =
                    new RandomAccessFile(terminal.folder().resolve("requests").toFile(), "rw");
            // A PrintStream swallows errors, as it should here: the window may be closed at any time.
            screen = new PrintStream(new FileOutputStream(tty.strip(), true), true, UTF_8);
        } catch (IOException e) {
            throw PctException.cannot("open", terminal.folder(), e);
        }
    }

    /** Runs a step to its end. However it ends, none of its processes is left when this returns. */
    public Ending run(Step step, Job job, Cancellation cancellation) {
        if (cancellation.isRequested()) {
            return new Ending.Interrupted();
        }
        LineFollower events = new LineFollower(job.events());
        Runnable narrate = () -> step.narrator()
                .ifPresent(narrator ->
                        events.readNew(line -> narrator.narrate(line).forEach(text -> tell(job, text))));
        Optional<Ending> ending = Optional.empty();
        try {
            submit(step, job);
            boolean inTime = FolderWatch.await(job.folder(), step.limit(), () -> {
                narrate.run();
                return isOver(job) || cancellation.isRequested();
            });
            ending = job.ending();
            return ending.orElse(
                    !inTime
                            ? new Ending.TimedOut(step.limit())
                            : cancellation.isRequested() ? new Ending.Interrupted() : new Ending.Lost());
        } finally {
            if (ending.isEmpty()) {
                stop(job);
            }
            narrate.run();
        }
    }

    /** Shows a line to whoever is watching. */
    public void show(String line) {
        screen.println(line);
    }

    /** Lets the window finish. It stays, for people to read, until the project's next task. */
    @Override
    public void close() {
        try (requests;
                screen) {
            requests.write(0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void submit(Step step, Job job) {
        String id = Ids.random();
        job.prepare(id, step.title());
        step.narrator().ifPresent(narrator -> PrivateFiles.write(job.events(), ""));
        // By this mark stop.sh knows the job's processes, wherever they have gone.
        step.launch().with("PCT_JOB", id).writeTo(job.folder());
        try {
            requests.write((job.folder() + "\0").getBytes(UTF_8));
        } catch (IOException e) {
            throw PctException.cannot("start the job in", job.folder(), e);
        }
    }

    private void stop(Job job) {
        scripts.run("stop.sh", job.folder().toString());
        FolderWatch.await(job.folder(), STOP_LIMIT, () -> isOver(job));
        job.forgetEnvironment();
    }

    private void tell(Job job, String line) {
        PrivateFiles.append(job.log().file(), line + "\n");
        show(line);
    }

    private boolean isOver(Job job) {
        return job.ending().isPresent() || !isAlive();
    }

    // A process that has ended counts as alive until its parent collects it, but it has no command any more.
    private boolean isAlive() {
        return process.filter(
                        handle -> handle.isAlive() && handle.info().command().isPresent())
                .isPresent();
    }
}
