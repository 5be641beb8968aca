package pct.executor.journal;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import pct.executor.report.Report;
import pct.executor.report.TaskReport;
import pct.router.Target;
import pct.router.Task;
import pct.system.state.Ids;
import pct.system.state.PrivateFiles;

/** The runs of each chat. */
public record Chats(Runs runs) {
    private static final int MAX_OPEN_RUNS = 10;

    public void note(String chat, Run run) {
        PrivateFiles.write(PrivateFiles.folder(runs.home().messages()).resolve(nameOf(chat)), run.id());
        List<String> earlier = recentRuns(chat).stream()
                .filter(id -> !id.equals(run.id()) && isOpen(id))
                .limit(MAX_OPEN_RUNS)
                .toList();
        PrivateFiles.write(
                PrivateFiles.folder(runs.home().chats()).resolve(nameOf(chat)),
                Stream.concat(Stream.of(run.id()), earlier.stream()).collect(joining("\n")));
    }

    /** The latest run first, and then those that were at work or had a question when that one was noted. */
    public List<String> recentRuns(String chat) {
        return PrivateFiles.read(runs.home().chats().resolve(nameOf(chat))).stream()
                .flatMap(String::lines)
                .filter(runs::has)
                .toList();
    }

    /** Notes that the owner has spoken to the model, so that a bare "yes" is no longer about a run. */
    public void noteOtherTalk(String chat) {
        if (!recentRuns(chat).isEmpty()) {
            PrivateFiles.write(otherTalkFile(chat), "");
        }
    }

    /** Whether that has happened since a run last changed, or a day has passed. A report of the night is read in the morning. */
    public boolean hasMovedOnFrom(String chat, String run) {
        return runs.isQuietSince(
                        run, Instant.ofEpochMilli(otherTalkFile(chat).toFile().lastModified()))
                || runs.isQuietSince(run, runs.clock().instant().minus(Duration.ofDays(1)));
    }

    /** Whether a run has changed since the chat's latest run was noted. */
    public boolean overlapsLatest(String chat, String run) {
        return !runs.isQuietSince(
                run,
                Instant.ofEpochMilli(
                        runs.home().chats().resolve(nameOf(chat)).toFile().lastModified()));
    }

    private boolean isOpen(String id) {
        try (Run run = runs.open(id)) {
            return run.state() == Report.State.RUNNING
                    || run.tasks()
                            .anyMatch(task -> task.report()
                                    .filter(TaskReport::awaitsAnswer)
                                    .isPresent());
        }
    }

    private Path otherTalkFile(String chat) {
        return runs.home().chats().resolve(nameOf(chat) + ".other");
    }

    public Optional<String> latestRun(String chat) {
        return runs.runNamedIn(runs.home().messages().resolve(nameOf(chat)))
                .map(folder -> String.valueOf(folder.getFileName()));
    }

    /** The project of the chat's latest run, if that run has only one and is running or ended within the last hour. */
    public Optional<Path> project(String chat) {
        return latestRun(chat).flatMap(id -> {
            try (Run run = runs.open(id)) {
                Set<Target> targets =
                        run.request().plan().tasks().stream().map(Task::target).collect(toSet());

                return runs.isFresh(run)
                                && targets.size() == 1
                                && targets.iterator().next() instanceof Target.Repository only
                        ? Optional.of(only.root())
                                .filter(root -> only.url().isEmpty() && Files.exists(root.resolve(".git")))
                        : Optional.empty();
            }
        });
    }

    private static String nameOf(String chat) {
        return "chat-" + Ids.of(chat);
    }
}
