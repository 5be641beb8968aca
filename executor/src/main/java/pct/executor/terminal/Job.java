package pct.executor.terminal;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import pct.executor.output.Log;
import pct.executor.store.Ids;
import pct.executor.store.PrivateFiles;

/** One command in a terminal, as a folder of files. Its {@code exit} file alone says that it has ended. */
public record Job(Path folder) {
    void prepare(Step step) {
        String id = Ids.random();
        PrivateFiles.write(PrivateFiles.folder(folder).resolve("id"), id);
        PrivateFiles.write(folder.resolve("title"), step.title());
        PrivateFiles.write(folder.resolve("limit"), Long.toString(step.limit().toSeconds()));
        step.narrator().ifPresent(narrator -> PrivateFiles.write(events(), ""));
        // By this mark stop.sh knows the job's processes, wherever they have gone.
        step.launch().with("PCT_JOB", id).writeTo(folder);
    }

    public Log log() {
        return new Log(folder.resolve("log"));
    }

    /** If this file exists at the start, standard output goes to it and not to the log. */
    Path events() {
        return folder.resolve("events");
    }

    /** How it ended. By the time that this is known, its log is whole. */
    public Optional<Ending> ending() {
        return PrivateFiles.read(folder.resolve("exit")).map(text -> {
            String[] words = text.strip().split(" ", 2);
            return switch (words[words.length - 1]) {
                case "exited" -> new Ending.Exited(Integer.parseInt(words[0]));
                case "late" ->
                    new Ending.TimedOut(Duration.ofSeconds(Long.parseLong(
                            PrivateFiles.read(folder.resolve("limit")).orElse("0"))));
                case "interrupted" -> new Ending.Interrupted();
                default -> new Ending.Lost();
            };
        });
    }

    /** Removes the file of secrets, which a job that never started has not read. */
    void forgetEnvironment() {
        PrivateFiles.delete(folder.resolve("environment"));
    }
}
