package pct.terminal.history;

import static java.util.stream.Collectors.toSet;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pct.rules.error.PctException;
import pct.system.state.Ids;
import pct.system.state.Lock;
import pct.system.state.PrivateFiles;
import pct.terminal.engine.Job;
import pct.terminal.engine.JobProgress;
import pct.workspace.project.Project;

/**
 * A project's entries, a folder for each. The file {@code latest} names the last one added, {@code current} the last
 * one started, and {@code agent} the last started that is not a shell command. {@code beside} lists the tasks that were running when the latest task started.
 */
public record History(Project project) {
    /** Numbers a new entry and hands its job to {@code submit}, under one lock: the numbers are the queue's order. */
    public Entry add(Entry.Kind kind, String command, Optional<String> phase, Consumer<Job> submit) {
        try (Lock numbering = Lock.take(folder().resolve("lock"))) {
            long id = pointer("latest").orElse(0L) + 1;
            // A sender that was killed may have left its folder, and its command may even be queued.
            while (Files.exists(job(id).folder())) {
                id++;
            }
            Job job = job(id);
            Entry entry = new Entry(job, kind, command, phase, List.of(job.log()), Optional.empty()).save();
            submit.accept(job);
            PrivateFiles.write(folder().resolve("latest"), name(id));
            // For the other kinds, the script in the pane does this when their turn comes.
            if (kind == Entry.Kind.TASK) {
                PrivateFiles.write(
                        folder().resolve("beside"),
                        runningAgents().stream()
                                .map(other -> name(other.id()) + "\n")
                                .collect(Collectors.joining()));
                PrivateFiles.write(folder().resolve("current"), name(id));
                PrivateFiles.write(folder().resolve("agent"), name(id));
            }
            return entry;
        }
    }

    /**
     * The entry to show by default: the one that started last. Once it has ended, a later entry that has not started is
     * shown instead, so that an old result is never mistaken for the new one. For the same reason a task that is still running is shown instead of one that ran beside it.
     */
    public Optional<Entry> shown() {
        Optional<Entry> waiting = pointer("latest")
                .flatMap(this::find)
                .filter(entry -> entry.job().startedAt().isEmpty());
        Optional<Entry> current = pointer("current")
                .flatMap(this::find)
                .flatMap(entry -> entry.kind() == Entry.Kind.TASK ? latestAgent() : Optional.of(entry));
        return current.filter(History::isRunning).or(() -> waiting).or(() -> current);
    }

    /** Of the agent runs and tasks that are running, the one that started last. If none is, the last of all. */
    public Optional<Entry> latestAgent() {
        return runningAgents().stream()
                .reduce((earlier, later) -> later)
                .or(() -> pointer("agent").flatMap(this::find));
    }

    /** The agent runs and tasks that are running, in the order in which they started. */
    public List<Entry> runningAgents() {
        return Stream.concat(pointers("beside"), pointers("agent"))
                .distinct()
                .flatMap(id -> find(id).stream())
                .filter(History::isRunning)
                .toList();
    }

    public Entry get(long id) {
        return find(id).orElseThrow(() -> PctException.badInput("shell.unknownCommandId", project.name(), id));
    }

    public Entry of(Job job) {
        return get(Entry.idOf(job));
    }

    /**
     * The folders of ended entries that were last modified before {@code time}, except those that a pointer file names.
     */
    public List<Path> endedBefore(Instant time) {
        Set<Long> kept = Stream.of("latest", "current", "agent")
                .flatMap(file -> pointer(file).stream())
                .collect(toSet());
        return PrivateFiles.list(folder()).stream()
                .filter(entry -> String.valueOf(entry.getFileName()).matches("\\d{8,18}")
                        && entry.toFile().lastModified() <= time.toEpochMilli())
                .map(Job::new)
                .filter(job -> !kept.contains(Entry.idOf(job)) && job.progress() instanceof JobProgress.Ended)
                .map(Job::folder)
                .toList();
    }

    /**
     * A queue position after every job so far and before the next one. It also sorts after any position returned
     * earlier.
     */
    public String positionAfterLatest(Instant now) {
        return name(pointer("latest").orElse(0L)) + now.toEpochMilli();
    }

    private Optional<Entry> find(long id) {
        return Entry.read(job(id));
    }

    private static boolean isRunning(Entry entry) {
        return entry.job().progress() instanceof JobProgress.Running;
    }

    private Optional<Long> pointer(String file) {
        return pointers(file).findFirst();
    }

    private Stream<Long> pointers(String file) {
        return PrivateFiles.read(folder().resolve(file))
                .orElse("")
                .lines()
                .map(String::strip)
                .filter(text -> text.matches("\\d{1,18}"))
                .map(Long::parseLong);
    }

    private Job job(long id) {
        return new Job(folder().resolve(name(id)));
    }

    private static String name(long id) {
        return Ids.padded(id, 8);
    }

    private Path folder() {
        return project.stateFolder().resolve("history");
    }
}
