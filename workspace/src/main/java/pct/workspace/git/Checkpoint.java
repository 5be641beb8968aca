package pct.workspace.git;

import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The list of what a {@link CheckpointFolder} holds. Paths are raw: one character for each byte.
 *
 * @param branch absent when HEAD was detached
 * @param files those that differed from the commit. The copy of each is named by its position in this list
 * @param deleted the commit's files that were missing
 * @param ignored files and folders that git ignored
 * @param unsaved large untracked files, unreadable ones, and inner repositories with changes
 * @param objects the commits and staged contents from which the checkpoint's pack file was built
 */
public record Checkpoint(
        Optional<String> head,
        Optional<String> branch,
        List<Saved> files,
        List<String> deleted,
        List<String> ignored,
        List<String> unsaved,
        List<String> objects) {
    /** {@code permissions} are written as {@code rw-r--r--}. */
    public record Saved(String path, String permissions) {}

    /** The paths of {@link #unsaved}, decoded for display. */
    public List<String> leftOut() {
        return unsaved.stream().map(Git::text).toList();
    }

    /** The same for {@link #ignored}. */
    public List<String> ignoredPaths() {
        return ignored.stream().map(Git::text).toList();
    }

    Set<String> savedPaths() {
        return files.stream().map(Saved::path).collect(toSet());
    }

    Set<String> dirty() {
        return Stream.concat(savedPaths().stream(), deleted.stream()).collect(toSet());
    }
}
