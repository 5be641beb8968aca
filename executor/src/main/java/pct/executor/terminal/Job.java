package pct.executor.terminal;

import java.nio.file.Path;
import java.util.Optional;
import pct.executor.output.Log;
import pct.executor.store.PrivateFiles;

/** One command in a terminal, as a folder of files. Its {@code exit} file alone says that it has ended. */
public record Job(Path folder) {
    void prepare(String id, String title) {
        PrivateFiles.write(PrivateFiles.folder(folder).resolve("id"), id);
        PrivateFiles.write(folder.resolve("title"), title);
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
