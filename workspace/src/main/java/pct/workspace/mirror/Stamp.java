package pct.workspace.mirror;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import pct.rules.config.Environment;
import pct.rules.error.ErrorKind;
import pct.rules.error.FileAction;
import pct.rules.error.PctException;
import pct.system.process.Completed;
import pct.system.process.Program;
import pct.system.state.PrivateFiles;
import pct.workspace.git.Git;
import pct.workspace.git.RepoPath;

/**
 * A moment, kept as a file's time, and the files of a folder that have changed since. It goes by their change time, which
 * no program can set back. {@code find} reads that several times faster than Java can.
 */
public record Stamp(Path file) {
    /** More than the step of any file system's clock. */
    private static final Duration MARGIN = Duration.ofSeconds(2);

    /** Sets it to now, for the files of a folder, and returns once any further change there is later. */
    public void set(Path folder) {
        PrivateFiles.write(file, "");
        try {
            FileTime time = Files.getLastModifiedTime(file);
            do {
                LockSupport.parkNanos(500_000);
                PrivateFiles.write(witness(), "");
            } while (Files.getLastModifiedTime(witness()).equals(time));
            if (!Files.getAttribute(folder, "unix:dev").equals(Files.getAttribute(file, "unix:dev"))) {
                Files.setLastModifiedTime(file, FileTime.from(time.toInstant().minus(MARGIN)));
            }
        } catch (IOException e) {
            throw FileAction.READ.failure(folder, e);
        }
    }

    /** False if it has not been set, or if the clock has gone back since. */
    public boolean isUsable() {
        return Files.exists(witness())
                && Files.exists(file)
                && file.toFile().lastModified() <= System.currentTimeMillis();
    }

    /** Whether a file's content is newer. */
    public boolean isBefore(Path other) {
        return other.toFile().lastModified() > file.toFile().lastModified();
    }

    /** Whether a file has been written or made since. */
    public boolean isBeforeChangeOf(Path other) {
        try {
            return ((FileTime) Files.getAttribute(other, "unix:ctime", LinkOption.NOFOLLOW_LINKS))
                            .compareTo(Files.getLastModifiedTime(file))
                    > 0;
        } catch (IOException gone) {
            return true;
        }
    }

    /** The files that have changed, and the folders whose list of names has. Nothing in a {@code .git} is among them. */
    public List<RepoPath> changesIn(Path folder, Environment environment) {
        Completed found = Program.require("find", environment)
                .within(Duration.ofMinutes(30))
                .run(
                        folder,
                        List.of(
                                witness().toString(),
                                ".",
                                "-name",
                                ".git",
                                "-prune",
                                "-o",
                                "-cnewer",
                                file.toString(),
                                "-print0"),
                        "",
                        StandardCharsets.ISO_8859_1);
        List<String> entries = Git.entries(found.output());
        // An unreadable folder also makes it exit with 1, so the proof that it works is that it finds the witness.
        if (found.exitCode() > 1 || entries.isEmpty() || entries.get(0).startsWith(".")) {
            throw PctException.of(ErrorKind.MISSING_TOOL, "workspace.findFailed", folder, found.complaint());
        }
        return entries.stream()
                .skip(1)
                .map(entry -> new RepoPath(entry.substring(Math.min(2, entry.length()))))
                .toList();
    }

    private Path witness() {
        return file.resolveSibling(file.getFileName() + ".after");
    }
}
