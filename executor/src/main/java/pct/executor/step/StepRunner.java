package pct.executor.step;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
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
import pct.terminal.history.Entry;

/** Where one task's steps run: a window in the project's session, and a folder that keeps their files. */
public final class StepRunner {
    private final Worker worker;
    private final TaskContext context;
    private final TaskJournal journal;
    private final List<Log> recent = new ArrayList<>();
    private Entry entry;
    private int attempt;
    private Optional<String> news = Optional.empty();

    public StepRunner(Worker worker, Entry entry, TaskContext context) {
        this.worker = worker;
        this.entry = entry;
        this.context = context;
        this.journal = context.journal();
    }

    /** The jobs that earlier runners have made for a task. */
    public static List<Job> jobsOf(TaskJournal journal) {
        return PrivateFiles.list(journal.passFolder()).stream()
                .filter(folder -> Files.exists(folder.resolve("id")))
                .map(Job::new)
                .toList();
    }

    /**
     * Takes a step once, however often the task is resumed, in a folder of the given name.
     *
     * @param command how the report should show it
     * @param reading makes of the ended job the result that goes on record
     */
    public <T> T run(
            Activity.Stage stage,
            String name,
            String command,
            Step step,
            Class<T> type,
            BiFunction<Job, Ending, T> reading) {
        Job job = job(name);
        recent.add(job.log());
        entry = entry.at(
                context.services().redactor().text(command),
                Optional.of("attempt-" + attempt).filter(phase -> attempt > 0),
                recent);
        Optional<String> heading = news;
        news = Optional.empty();
        return journal.step(name, type, () -> {
            heading.ifPresent(line -> announce(stage, line, Optional.empty()));
            context.tell(new Activity(
                    stage,
                    step.title(),
                    attempt,
                    Optional.empty(),
                    Optional.of(job.log().file())));
            Ending ending = worker.runOrAdopt(step, job, context.runContext().cancellation());
            PrivateFiles.append(transcript(), "\n=== " + step.title() + " ===\n");
            job.log().appendTo(transcript());
            return reading.apply(job, ending);
        });
    }

    /** The job of a step that an earlier runner started, and that was lost with its window. */
    public Optional<Job> abandoned(String name) {
        return Optional.of(job(name)).filter(job -> !journal.has(name) && job.isAbandoned());
    }

    /** Waits after a step. Returns false if the task was cancelled meanwhile. */
    public boolean pause(String name, String why, Instant until) {
        return journal.step(name + "/waited", Boolean.class, () -> {
            announce(Activity.Stage.WAITING, why, Optional.of(until));
            return worker.awaitTime(
                    until, context.services().clock(), context.runContext().cancellation());
        });
    }

    /** From here on, earlier output no longer counts as recent. {@code why} is told before the next step. */
    public void beginAttempt(int number, Optional<String> why) {
        attempt = number;
        news = why;
        recent.clear();
    }

    /** Puts a text in an owner-only file, until the task's end. */
    public Path lend(String text) {
        PrivateFiles.write(lent(), text);
        return lent();
    }

    public List<String> recentOutput(int count) {
        return Log.lastLines(recent, count);
    }

    public String lastCommand() {
        return entry.command();
    }

    /** Shows the task's end in the window and in the project's history. */
    public void close(TaskReport report) {
        PrivateFiles.delete(lent());
        show("\n" + ReportText.heading(report, context.language()) + "\n" + report.reason());
        entry.end(report.outcome().label(), report.exitCode());
    }

    public Path transcript() {
        return journal.folder().resolve("output.log");
    }

    private void announce(Activity.Stage stage, String line, Optional<Instant> until) {
        context.tell(new Activity(stage, line, attempt, until, Optional.empty()));
        show(line);
    }

    private void show(String line) {
        worker.show(context.services().redactor().text(line));
    }

    public Job job(String name) {
        return new Job(journal.passFolder().resolve(name));
    }

    private Path lent() {
        return journal.folder().resolve("instruction.txt");
    }
}
