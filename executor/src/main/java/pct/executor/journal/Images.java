package pct.executor.journal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import pct.rules.error.FileAction;
import pct.rules.error.PctException;
import pct.system.state.Ids;
import pct.system.state.PrivateFiles;

/** The images that came with a message. The run keeps copies, because a chat's files are temporary. */
public record Images(List<Path> files) {
    private static final int MAX_FILES = 20;
    private static final long MAX_BYTES = 20 << 20;
    private static final Pattern ENDING = Pattern.compile("(?is).*\\.(png|jpe?g|gif|webp)");

    /** Rejects anything that is not a readable image in a format that the agents accept. */
    public static Images checked(List<Path> files) {
        if (files.size() > MAX_FILES) {
            throw PctException.badInput("run.tooManyImages", MAX_FILES);
        }
        for (Path file : files) {
            if (!Files.isRegularFile(file)
                    || !ENDING.matcher(file.toString()).matches()
                    || file.toFile().length() > MAX_BYTES) {
                throw PctException.badInput("run.badImage", file);
            }
        }
        return new Images(files);
    }

    static List<Path> keptIn(Path runFolder) {
        return PrivateFiles.list(runFolder.resolve("images"));
    }

    /** Copies the images, with numbers as their names, after any that the run has. */
    public void saveIn(Path runFolder) {
        int kept = keptIn(runFolder).size();
        for (int i = 0; i < files.size(); i++) {
            String ending =
                    ENDING.matcher(files.get(i).toString()).replaceFirst("$1").toLowerCase(Locale.ROOT);
            try {
                PrivateFiles.copy(
                        files.get(i).toRealPath(),
                        PrivateFiles.folder(runFolder.resolve("images"))
                                .resolve(Ids.padded(kept + i + 1, 2) + "." + ending));
            } catch (IOException e) {
                throw FileAction.READ.failure(files.get(i), e);
            }
        }
    }
}
