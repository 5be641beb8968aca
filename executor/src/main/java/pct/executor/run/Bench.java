package pct.executor.run;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import pct.executor.history.Entry;
import pct.executor.output.Log;
import pct.executor.report.ReportText;
import pct.executor.report.TaskReport;
import pct.executor.store.PrivateFiles;
import pct.executor.terminal.Cancellation;
import pct.executor.terminal.Ending;
import pct.executor.terminal.Job;
import pct.executor.terminal.Step;
import pct.executor.terminal.Worker;
import pct.router.Language;

/** Where one task's steps run: a window in the project's session, and a folder that keeps their files. */
final class Bench {
    private final Worker worker;
    private final Path folder;
    private final Cancellation cancellation;
    private final Consumer<String> progress;
    private final List<Log> recent = new ArrayList<>();
    private Entry entry;
    private Optional<String> phase = Optional.empty();

    /** A step that has ended. */
    record Done(Ending ending, Log log) {}

    Bench(Worker worker, Entry entry, Path folder, Cancellation cancellation, Consumer<String> progress) {
        this.worker = worker;
        this.entry = entry;
        this.folder = folder;
        this.cancellation = cancellation;
        this.progress = progress;
    }

    /** Runs a step in a folder of the given name. {@code command} is how the report should show it. */
    Done run(String name, String command, Step step) {
        progress.accept(step.title());
        Job job = new Job(folder.resolve(name));
        recent.add(job.log());
        entry = entry.at(command, phase, recent);
        Ending ending = worker.run(step, job, cancellation);
        PrivateFiles.append(transcript(), "\n=== " + step.title() + " ===\n");
        job.log().appendTo(transcript());
        return new Done(ending, job.log());
    }

    /** From here on, earlier output no longer counts as recent. */
    void beginAttempt(int number) {
        phase = Optional.of("attempt-" + number);
        recent.clear();
    }

    void announce(String line) {
        progress.accept(line);
        worker.show(line);
    }

    List<String> recentOutput(int count) {
        return Log.lastLines(recent, count);
    }

    String lastCommand() {
        return entry.command();
    }

    /** Shows the task's end in the window and in the project's history. */
    void close(TaskReport report, Language language) {
        worker.show("\n" + ReportText.heading(report, language) + "\n" + report.reason());
        entry.end(report.outcome().label(), report.exitCode());
    }

    Path transcript() {
        return folder.resolve("output.log");
    }
}
