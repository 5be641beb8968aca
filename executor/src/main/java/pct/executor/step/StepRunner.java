package pct.executor.step;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import pct.executor.journal.TaskJournal;
import pct.executor.report.Activity;
import pct.executor.report.ReportText;
import pct.executor.report.TaskReport;
import pct.system.log.Log;
import pct.system.process.Ending;
import pct.system.state.PrivateFiles;
import pct.terminal.engine.Job;
import pct.terminal.engine.Step;
import pct.terminal.engine.Worker;

/** Runs one task's steps on its worker, each at most once however often the task is resumed. */
public final class StepRunner {
    private final Worker worker;
    private final HistoryRecord history;
    private final TaskContext context;
    private final TaskJournal journal;
    private final List<Log> recent = new ArrayList<>();
    private int attempt;
    private Optional<String> heading = Optional.empty();

    public StepRunner(Worker worker, HistoryRecord history, TaskContext context) {
        this.worker = worker;
        this.history = history;
        this.context = context;
        this.journal = context.journal();
    }

    /**
     * Runs a step that is one command, unless its result is in the journal.
     *
     * @param command how the report should show it
     * @param result converts the ended job into the value that the journal stores
     */
    public <T> T run(
            Activity.Stage stage,
            String name,
            String command,
            Step step,
            Class<T> type,
            BiFunction<Job, Ending, T> result) {
        return once(name, type, () -> result.apply(job(name), execute(stage, name, command, step)), done -> command);
    }

    /** Like {@link #run}, for a step that calls {@link #execute} itself, and whose result holds its command. */
    public <T> T once(String name, Class<T> type, Supplier<T> take, Function<T, String> command) {
        recent.add(job(name).log());
        Optional<T> recorded = journal.find(name, type);
        recorded.map(command).ifPresent(this::note);
        T result = recorded.orElseGet(() -> journal.step(name, type, take));
        heading = Optional.empty();
        return result;
    }

    /** Runs a step's job, or takes over the one that an earlier runner started. */
    public Ending execute(Activity.Stage stage, String name, String command, Step step) {
        Job job = job(name);
        note(command);
        heading.ifPresent(line -> announce(stage, line, Optional.empty()));
        context.showProgress(new Activity(
                stage,
                step.title(),
                attempt,
                Optional.empty(),
                Optional.of(job.log().file())));
        Ending ending = worker.runOrAdopt(step, job, context.cancellation());
        PrivateFiles.append(
                PrivateFiles.folder(journal.folder()).resolve(transcript()), "\n=== " + step.title() + " ===\n");
        job.log().appendTo(transcript());
        return ending;
    }

    /** The job of a step that an earlier runner started, and that was lost with its window. */
    public Optional<Job> abandoned(String name) {
        return Optional.of(job(name)).filter(job -> !journal.has(name) && job.isAbandoned());
    }

    /** Waits after a step. Returns false if the task was cancelled meanwhile, through pct or in its window. */
    public boolean pause(String name, String why, Instant until) {
        return journal.step(name + "/waited", Boolean.class, () -> {
            announce(Activity.Stage.WAITING, why, Optional.of(until));
            return context.services().time().awaitTime(until, () -> context.isCancelled() || worker.isStopped());
        });
    }

    /** From here on, earlier output no longer counts as recent. {@code why} is shown before the next step. */
    public void beginAttempt(int number, Optional<String> why) {
        attempt = number;
        heading = why;
        recent.clear();
    }

    /** Takes steps whose output is not to count as recent, because it is only for comparison. */
    public <T> T forComparison(Supplier<T> steps) {
        List<Log> before = List.copyOf(recent);
        String command = lastCommand();
        T result = steps.get();
        recent.retainAll(before);
        note(command);
        return result;
    }

    /** Puts the instruction in an owner-only file, until the task's end. */
    public Path instructionFile() {
        PrivateFiles.write(instructionPath(), context.task().words());
        return instructionPath();
    }

    public List<String> recentOutput(int count) {
        return Log.lastLines(recent, count);
    }

    public String lastCommand() {
        return history.lastCommand();
    }

    /** Shows the task's end in the window and in the project's history. */
    public void close(TaskReport report) {
        PrivateFiles.delete(instructionPath());
        show("\n" + ReportText.heading(report, context.language()) + "\n" + report.reason());
        history.end(report);
    }

    /** Call it once the summary is in the journal, when no step is replayed any more. Every file that a run keeps makes gc slower. */
    public void tidy() {
        PrivateFiles.delete(journal.hooksFolder());
        PrivateFiles.list(journal.passFolder()).stream()
                .filter(Files::isDirectory)
                .map(Job::new)
                .forEach(Job::tidy);
    }

    public Path transcript() {
        return journal.folder().resolve("output.log");
    }

    public String turnName(int turn) {
        return history.turnName(attempt, turn);
    }

    public String firstTurnOf(int otherAttempt) {
        return history.turnName(otherAttempt, 1);
    }

    public Job job(String name) {
        return history.job(name);
    }

    private void note(String command) {
        history.note(context.services().redactor().text(command), attempt, recent);
    }

    private void announce(Activity.Stage stage, String line, Optional<Instant> until) {
        context.showProgress(new Activity(stage, line, attempt, until, Optional.empty()));
        show(line);
    }

    private void show(String line) {
        worker.show(context.services().redactor().text(line));
    }

    public Path instructionPath() {
        return journal.folder().resolve("instruction.txt");
    }
}
