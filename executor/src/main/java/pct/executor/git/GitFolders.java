package pct.executor.git;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import pct.executor.store.PrivateFiles;

/**
 * Where a work tree's git data is. The two differ in a linked worktree.
 *
 * @param own holds its index and HEAD
 * @param common holds the objects, refs and {@code info/exclude}
 */
public record GitFolders(Path own, Path common) {
    private static final String POINTER = "gitdir: ";

    public static GitFolders of(Path root) {
        Path dotGit = root.resolve(".git");
        Path own = Files.isDirectory(dotGit) ? dotGit : follow(dotGit, POINTER).orElse(dotGit);
        return new GitFolders(own, follow(own.resolve("commondir"), "").orElse(own));
    }

    public List<Path> all() {
        return Stream.of(common, own).distinct().toList();
    }

    private static Optional<Path> follow(Path file, String prefix) {
        return PrivateFiles.read(file)
                .filter(text -> text.startsWith(prefix))
                .map(text -> file.resolveSibling(text.substring(prefix.length()).strip())
                        .normalize());
    }
}
