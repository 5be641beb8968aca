package pct.terminal.engine;

import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import pct.system.log.LineFollower;
import pct.system.log.Log;
import pct.system.process.Ending;
import pct.system.state.Ids;
import pct.system.state.PrivateFiles;
import pct.system.waiting.FolderWatch;

/** One command in a terminal, as a folder of files. Its {@code exit} file alone says how it ended. */
public record Job(Path folder) {
    static final Duration PROMPTLY = Duration.ofSeconds(10);

    /** A commit that is checked out. {@code branchOrHead} is its branch, or {@code HEAD} for none. */
    public record Head(String commit, String branchOrHead) {}

    /** Returns the job's unique id. */
    String prepare(String title, PaneFolder paneFolder) {
        String id = Ids.random();
        PrivateFiles.write(PrivateFiles.folder(folder).resolve("id"), id);
        PrivateFiles.write(folder.resolve("title"), title);
        PrivateFiles.write(folder.resolve("terminal"), paneFolder.folder().toString());
        return id;
    }

    void prepare(Step step, PaneFolder paneFolder) {
        String id = prepare(step.title(), paneFolder);
        PrivateFiles.write(folder.resolve("limit"), Long.toString(step.limit().toSeconds()));
        step.guard().ifPresent(guard -> guard.writeTo(this));
        if (step.windsDown()) {
            PrivateFiles.write(folder.resolve("winds-down"), "");
        }
        step.reader().ifPresent(reader -> PrivateFiles.write(events(), ""));
        // stop.sh finds the job's processes by this variable, even those that have left its session.
        step.launch().with("PCT_JOB", id).writeTo(folder);
    }

    public Log log() {
        return new Log(folder.resolve("log"));
    }

    /** If this file exists at the start, standard output goes to it and not to the log. */
    Path events() {
        return folder.resolve("events");
    }

    /** Passes all the events so far to a reader, and returns the lines that it produces. */
    List<String> retell(OutputReader reader) {
        List<String> lines = new ArrayList<>();
        forEachEvent(line -> lines.addAll(reader.describe(line)));
        return lines;
    }

    public void forEachEvent(Consumer<String> lines) {
        new LineFollower().readNew(events(), lines);
    }

    /** How it ended. By the time that this is known, its log is complete. */
    public Optional<Ending> ending() {
        return PrivateFiles.read(folder.resolve("exit")).map(text -> {
            String[] words = text.strip().split(" ", 2);
            return switch (words[words.length - 1]) {
                // A command can break its shell so badly that the shell reports no exit code.
                case "exited" ->
                    words[0].matches("\\d{1,3}") ? new Ending.Exited(Integer.parseInt(words[0])) : new Ending.Lost();
                case "late" ->
                    new Ending.TimedOut(Duration.ofSeconds(Long.parseLong(
                            PrivateFiles.read(folder.resolve("limit")).orElse("0"))));
                case "interrupted" -> new Ending.Interrupted();
                default -> new Ending.Lost();
            };
        });
    }

    /** A job that has not ended is lost once its terminal is gone. */
    public JobProgress progress() {
        // Check the pane before the exit file, so that a job that ends just before its pane is not reported as lost.
        boolean paneIsActive = PrivateFiles.read(folder.resolve("terminal"))
                .map(path -> new PaneFolder(Path.of(path)).isAtWork())
                .orElse(false);
        Optional<Ending> ending = ending();
        Optional<Instant> started = startedAt();
        if (ending.isEmpty() && paneIsActive) {
            return started.<JobProgress>map(JobProgress.Running::new).orElse(new JobProgress.Queued());
        }
        return new JobProgress.Ended(
                ending.orElse(new Ending.Lost()),
                started.flatMap(start -> timeOf("exit").map(end -> Duration.between(start, end))));
    }

    /** Whether it started but recorded no ending other than "lost". Call this only after its window has finished. */
    public boolean isAbandoned() {
        return startedAt().isPresent()
                && ending().filter(end -> !(end instanceof Ending.Lost)).isEmpty();
    }

    /**
     * Once its window is gone, its process id may be reused. {@code stop.sh} then finds processes by the job's id
     * alone.
     */
    void forgetPid() {
        PrivateFiles.write(PrivateFiles.folder(folder).resolve("pid"), "-1\n");
    }

    /** Prepares the folder for a second try. The log is kept. */
    void clear() {
        Stream.of("started", "exit", "pid", "stop", "late", "pipe", "guard", "head")
                .forEach(name -> PrivateFiles.delete(folder.resolve(name)));
    }

    /** Of a job that has ended, keeps only the output, and the guard's copies, to which a report may point. Whoever calls this has recorded how it ended. */
    public void tidy() {
        if (ending().isPresent()) {
            PrivateFiles.list(folder).stream()
                    .filter(file -> Stream.of("log", "events", "guard").noneMatch(file::endsWith))
                    .forEach(PrivateFiles::delete);
        }
    }

    public Optional<Instant> startedAt() {
        return timeOf("started");
    }

    /** When it last wrote anything, or else when it was made. */
    public Instant lastOutput() {
        return Stream.of("id", "log", "events")
                .flatMap(file -> timeOf(file).stream())
                .max(Instant::compareTo)
                .orElseGet(Instant::now);
    }

    /** The HEAD that a guarded job left checked out, if its window lasted long enough to record it. */
    public Optional<Head> headAtEnd() {
        return PrivateFiles.read(folder.resolve("head"))
                .map(text -> text.lines().toList())
                .filter(lines -> lines.size() == 2)
                .map(lines -> new Head(lines.get(0), lines.get(1).replaceFirst("^refs/heads/", "")));
    }

    /** Whether a file is known to have been written after the job's end. */
    public boolean endedBeforeChangeOf(Path file) {
        return timeOf("exit")
                .filter(end -> file.toFile().lastModified() > end.toEpochMilli())
                .isPresent();
    }

    /** Waits briefly for the job to start. Use it for a job that is first in its queue. */
    public void awaitStart() {
        FolderWatch.await(folder, PROMPTLY, () -> !(progress() instanceof JobProgress.Queued));
    }

    /** Waits until the job ends or the timeout passes, and returns its progress. */
    public JobProgress await(Duration limit) {
        FolderWatch.await(folder, limit, () -> progress() instanceof JobProgress.Ended);
        return progress();
    }

    /** Ends a job that no script runs: see {@link TmuxWorker#host}. */
    public void end(int exitCode) {
        PrivateFiles.write(folder.resolve("exit"), exitCode + " exited\n");
    }

    /** Deletes the files that may hold secrets. They are left over if the job never started. */
    void forgetEnvironment() {
        PrivateFiles.delete(folder.resolve("environment"));
        PrivateFiles.delete(folder.resolve("input"));
    }

    private Optional<Instant> timeOf(String file) {
        return Optional.of(folder.resolve(file).toFile().lastModified())
                .filter(millis -> millis > 0)
                .map(Instant::ofEpochMilli);
    }
}
