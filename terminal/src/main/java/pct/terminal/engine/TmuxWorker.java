package pct.terminal.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import pct.rules.error.FileAction;
import pct.system.log.LineFollower;
import pct.system.process.Ending;
import pct.system.state.PrivateFiles;
import pct.system.waiting.Cancellation;
import pct.system.waiting.FolderWatch;
import pct.workspace.project.Lane;

/** A window that runs steps one after another. They and their time limits belong to tmux, and outlive this process. */
public final class TmuxWorker implements Worker {
    private static final Duration STOP_LIMIT = Duration.ofSeconds(20);

    private final Session session;
    private final Scripts scripts;
    private final PaneFolder terminal;
    private final Lane lane;
    private final boolean waits;
    private final PrintStream screen;

    TmuxWorker(Session session, Scripts scripts, PaneFolder terminal, Lane lane, boolean waits) {
        this.session = session;
        this.scripts = scripts;
        this.terminal = terminal;
        this.lane = lane;
        this.waits = waits;
        terminal.awaitStart("ready");
        String tty = PrivateFiles.read(terminal.folder().resolve("ready"))
                .orElseThrow()
                .strip();
        try {
            // A PrintStream swallows errors, as it should here: the window may be closed at any time.
            screen = new PrintStream(new FileOutputStream(tty, true), true, UTF_8);
        } catch (IOException e) {
            throw FileAction.OPEN.failure(Path.of(tty), e);
        }
    }

    public Session session() {
        return session;
    }

    @Override
    public String sessionName() {
        return session.name();
    }

    @Override
    public Optional<String> newSessionId() {
        return session.creationId();
    }

    @Override
    public Lane lane() {
        return lane;
    }

    @Override
    public boolean waits() {
        return waits;
    }

    @Override
    public boolean awaitTurn(Cancellation cancellation) {
        FolderWatch.await(
                terminal.folder(),
                FolderWatch.NO_LIMIT,
                () -> terminal.has("turn") || !terminal.isAtWork() || cancellation.isRequested());
        return terminal.has("turn") && !cancellation.isRequested();
    }

    @Override
    public boolean awaitTurnBriefly() {
        return FolderWatch.await(terminal.folder(), Job.PROMPTLY, () -> terminal.has("turn"));
    }

    /** Runs a step to its end. However it ends, {@code stop.sh} has ended its processes when this returns. */
    public Ending run(Step step, Job job, Cancellation cancellation) {
        if (cancellation.isRequested()) {
            return new Ending.Interrupted();
        }
        LineFollower events = new LineFollower();
        Runnable describe = () -> step.reader()
                .ifPresent(reader -> events.readNew(
                        job.events(), line -> reader.describe(line).forEach(text -> tell(job, text))));
        Optional<Ending> ending = Optional.empty();
        try {
            submit(step, job);
            boolean inTime = FolderWatch.await(job.folder(), step.limit().plus(STOP_LIMIT), () -> {
                describe.run();
                return isOver(job) || cancellation.isRequested();
            });
            ending = job.ending();
            if (ending.isEmpty() && inTime && !cancellation.isRequested()) {
                // A window also ends when a full disk keeps it from recording the exit. This write then names that
                // cause.
                PrivateFiles.write(job.folder().resolve("lost"), "lost\n");
            }
            return ending.orElse(
                    !inTime
                            ? new Ending.TimedOut(step.limit())
                            : cancellation.isRequested() ? new Ending.Interrupted() : new Ending.Lost());
        } finally {
            if (ending.isEmpty()) {
                stop(job);
            }
            describe.run();
        }
    }

    private void submit(Step step, Job job) {
        job.prepare(step, terminal);
        PrivateFiles.write(terminal.folder().resolve("next"), job.folder().toString());
        terminal.signal("j");
    }

    @Override
    public Ending runOrAdopt(Step step, Job job, Cancellation cancellation) {
        if (job.isAbandoned()) {
            job.forgetPid();
            stop(job);
            if (Guard.breachBy(job).isPresent()) {
                return new Ending.Lost();
            }
        } else if (job.startedAt().isPresent()) {
            step.reader().map(job::retell).filter(lines -> !lines.isEmpty()).ifPresent(lines -> {
                tell(job, "[pct: resumed; this step is told again from its start]");
                lines.forEach(line -> tell(job, line));
            });
            return job.ending()
                    .filter(end -> end.exitCode() == 0 || !cancellation.isRequested())
                    .orElse(new Ending.Interrupted());
        }
        job.clear();
        return run(step, job, cancellation);
    }

    @Override
    public boolean isStopped() {
        return terminal.has("interrupted") || !terminal.isAtWork();
    }

    @Override
    public void reserve(Job job) {
        job.prepare("", terminal);
    }

    @Override
    public void host(Job job) {
        reserve(job);
        PrivateFiles.write(job.folder().resolve("started"), "");
    }

    @Override
    public void show(String line) {
        screen.println(line);
    }

    /** Lets the window finish. It stays, for people to read, until the project's next task. */
    @Override
    public void close() {
        screen.close();
        if (!terminal.has("turn") && terminal.isAtWork()) {
            PrivateFiles.write(terminal.folder().resolve("withdrawn"), "");
        }
        terminal.signal("q");
    }

    private void stop(Job job) {
        scripts.run("stop.sh", job.folder().toString());
        FolderWatch.await(job.folder(), STOP_LIMIT, () -> job.progress() instanceof JobProgress.Ended);
        if (job.ending().isEmpty()) {
            // The window died too suddenly to do this itself.
            scripts.run("guard.sh", "restore", job.folder().toString());
        }
        job.forgetEnvironment();
    }

    private void tell(Job job, String line) {
        PrivateFiles.append(job.log().file(), line + "\n");
        show(line);
    }

    private boolean isOver(Job job) {
        return job.ending().isPresent() || !terminal.isAtWork();
    }
}
