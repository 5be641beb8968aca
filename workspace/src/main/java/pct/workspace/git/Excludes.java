package pct.workspace.git;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import pct.rules.error.FileAction;
import pct.system.state.PrivateFiles;

/** Hides pct's own files from git through {@code info/exclude}, which is neither tracked nor shared. */
public final class Excludes {
    private Excludes() {}

    public static void add(Path root, String name) {
        Path info = GitFolders.of(root).common().resolve("info");
        Path file = info.resolve("exclude");
        String listed = PrivateFiles.read(file).orElse("");
        if (listed.lines().anyMatch(name::equals)) {
            return;
        }
        String line = (listed.isEmpty() || listed.endsWith("\n") ? "" : "\n") + name + "\n";
        try {
            if (!Files.isDirectory(info)) {
                Files.createDirectory(info);
            }
            Files.writeString(file, line, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
        } catch (IOException e) {
            throw FileAction.WRITE.failure(file, e);
        }
    }
}
