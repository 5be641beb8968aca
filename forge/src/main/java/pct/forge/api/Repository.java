package pct.forge.api;

import java.util.Optional;

/**
 * What a forge says of a repository.
 *
 * @param path as in {@code owner/name}, after any renaming
 * @param parent the path of the repository that it is a fork of
 */
public record Repository(
        String path,
        String defaultBranch,
        boolean mayPush,
        boolean isPrivate,
        boolean isArchived,
        Optional<String> parent) {
    public boolean isForkOf(Repository other) {
        return parent.filter(other.path::equalsIgnoreCase).isPresent();
    }

    /** The user or the group that has it. */
    public static String ownerOf(String path) {
        return path.substring(0, Math.max(0, path.lastIndexOf('/')));
    }

    public String name() {
        return path.substring(path.lastIndexOf('/') + 1);
    }
}
