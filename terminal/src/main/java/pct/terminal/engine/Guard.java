package pct.terminal.engine;

import static java.util.stream.Collectors.joining;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import pct.rules.error.ErrorKind;
import pct.rules.error.PctException;
import pct.system.state.PrivateFiles;

/**
 * Paths that a job may not change. Its window restores them as soon as the job ends, whether or not pct is still
 * running.
 *
 * @param keys if a path is a git configuration file, only these keys are compared and restored
 * @param git the program that compares them
 */
public record Guard(List<Path> paths, List<String> keys, Path git) {
    /** The paths that a job changed, and the folder that keeps its versions of them. */
    public record Breach(List<Path> restored, Path rejected) {}

    void writeTo(Job job) {
        Path folder = PrivateFiles.folder(folderOf(job));
        PrivateFiles.write(
                folder.resolve("paths"), paths.stream().map(path -> path + "\0").collect(joining()));
        PrivateFiles.write(
                folder.resolve("keys"), keys.stream().map(key -> key + "\n").collect(joining()));
        PrivateFiles.write(folder.resolve("search-path"), String.valueOf(git.getParent()));
    }

    /** What an ended job changed, if anything. Fails if the paths could not be checked or restored. */
    public static Optional<Breach> breachBy(Job job) {
        Path folder = folderOf(job);
        if (Files.exists(folder.resolve("armed"))) {
            throw PctException.of(ErrorKind.STORAGE, "git.hooksUnchecked", folder.resolve("before"));
        }
        return PrivateFiles.read(folder.resolve("restored"))
                .map(text -> new Breach(text.lines().map(Path::of).toList(), folder.resolve("rejected")));
    }

    private static Path folderOf(Job job) {
        return job.folder().resolve("guard");
    }
}
