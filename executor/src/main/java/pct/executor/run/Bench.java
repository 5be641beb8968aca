package pct.executor.run;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import pct.executor.output.Lines;
import pct.executor.output.Log;
import pct.executor.store.PrivateFiles;
import pct.executor.terminal.Cancellation;
import pct.executor.terminal.Ending;
import pct.executor.terminal.Job;
import pct.executor.terminal.Step;
import pct.executor.terminal.Worker;

/** Where one task's steps run: a window in the project's session, and a folder that keeps their files. */
final class Bench {
    private final Worker worker;
    private final Path folder;
    private final Cancellation cancellation;
    private final Consumer<String> progress;
    private final List<Log> recent = new ArrayList<>();
    private String lastCommand = "";

    /** A step that has ended. */
    record Done(Ending ending, Log log) {}

    Bench(Worker worker, Path folder, Cancellation cancellation, Consumer<String> progress) {
        this.worker = worker;
        this.folder = folder;
        this.cancellation = cancellation;
        this.progress = progress;
    }

    /** Runs a step in a folder of the given name. {@code command} is how the report should show it. */
    Done run(String name, String command, Step step) {
        progress.accept(step.title());
        lastCommand = command;
        Job job = new Job(folder.resolve(name));
        Ending ending = worker.run(step, job, cancellation);
        PrivateFiles.append(transcript(), "\n=== " + step.title() + " ===\n");
        job.log().appendTo(transcript());
        recent.add(job.log());
        return new Done(ending, job.log());
    }

    /** From here on, earlier output no longer counts as recent. */
    void beginAttempt() {
        recent.clear();
    }

    void announce(String line) {
        progress.accept(line);
        worker.show(line);
    }

    List<String> recentOutput(int count) {
        return Lines.last(
                recent.stream().flatMap(log -> log.lastLines(count).stream()).toList(), count);
    }

    String lastCommand() {
        return lastCommand;
    }

    Path transcript() {
        return folder.resolve("output.log");
    }
}
