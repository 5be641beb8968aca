package pct.executor.journal;

import static java.util.stream.Collectors.toSet;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import pct.executor.report.Report;
import pct.router.Target;
import pct.router.Task;
import pct.system.state.Ids;
import pct.system.state.PrivateFiles;

/** The latest run of each chat. */
public record Chats(Runs runs) {
    private static final Duration PROJECT_MEMORY = Duration.ofHours(1);

    public void note(String chat, Run run) {
        PrivateFiles.write(PrivateFiles.folder(runs.home().messages()).resolve(nameOf(chat)), run.id());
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
                boolean recent = !runs.isQuietSince(id, runs.clock().instant().minus(PROJECT_MEMORY))
                        || run.state() == Report.State.RUNNING;
                return recent && targets.size() == 1 && targets.iterator().next() instanceof Target.Repository only
                        ? Optional.of(only.root()).filter(root -> Files.exists(root.resolve(".git")))
                        : Optional.empty();
            }
        });
    }

    private static String nameOf(String chat) {
        return "chat-" + Ids.of(chat);
    }
}
