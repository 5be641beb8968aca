package pct.terminal.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import pct.rules.error.FileAction;
import pct.system.log.LineFollower;
import pct.system.process.Ending;
import pct.system.state.PrivateFiles;
import pct.system.waiting.Cancellation;
import pct.system.waiting.FolderWatch;

/** A window that runs steps one after another. They and their time limits belong to tmux, and outlive this process. */
public final class Worker implements AutoCloseable {
    private static final Duration STOP_LIMIT = Duration.ofSeconds(20);

    private final Session session;
    private final Scripts scripts;
    private final PaneFolder terminal;
    private final boolean waits;
    private final PrintStream screen;

    Worker(Session session, Scripts scripts, PaneFolder terminal, boolean waits) {
        this.session = session;
        this.scripts = scripts;
        this.terminal = terminal;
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

    /** Whether an earlier task in the project was still at work when this window opened. */
    public boolean waits() {
        return waits;
    }

    /** Waits until all earlier tasks have finished. Returns false if this one was cancelled or its window closed. */
    public boolean awaitTurn(Cancellation cancellation) {
        FolderWatch.await(
                terminal.folder(),
                FolderWatch.NO_LIMIT,
                () -> terminal.has("turn") || !terminal.isAtWork() || cancellation.isRequested());
        return terminal.has("turn") && !cancellation.isRequested();
    }

    /** Waits only a little, and heeds no cancellation. */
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

    /**
     * As {@link #run}, for a job that a runner that has died may have started. This window has its turn, so that job is
     * over. It runs again only if it was lost, with its window or with the machine, while nobody watched.
     */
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

    /** Waits for a time on the clock. Returns false if the task was cancelled meanwhile, at pct or in this window. */
    public boolean awaitTime(Instant time, Clock clock, Cancellation cancellation) {
        BooleanSupplier stopped =
                () -> cancellation.isRequested() || terminal.has("interrupted") || !terminal.isAtWork();
        FolderWatch.await(
                terminal.folder(),
                FolderWatch.NO_LIMIT,
                () -> stopped.getAsBoolean() || !clock.instant().isBefore(time));
        return !stopped.getAsBoolean();
    }

    /** Shows a job as queued in this window. */
    public void reserve(Job job) {
        job.prepare("", terminal);
    }

    /** Starts a job that stands for all of this window's steps. It is lost if the window finishes before {@link Job#end}. */
    public void host(Job job) {
        reserve(job);
        PrivateFiles.write(job.folder().resolve("started"), "");
    }

    /** Shows a line to whoever is watching. */
    public void show(String line) {
        screen.println(line);
    }

    /** Lets the window finish. It stays, for people to read, until the project's next task. */
    @Override
    public void close() {
        screen.close();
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
