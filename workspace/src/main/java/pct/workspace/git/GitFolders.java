package pct.workspace.git;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import pct.system.state.PrivateFiles;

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

    /** The files and folders, present or not, that can make git run a program here or in a submodule. */
    public List<Path> trusted(Path root) {
        List<Path> paths = new ArrayList<>(List.of(own.resolve("config.worktree"), own.resolve("commondir")));
        if (!Files.isDirectory(root.resolve(".git"))) {
            paths.add(root.resolve(".git"));
        }
        Stream.concat(Stream.of(common), modulesIn(own.resolve("modules")))
                .forEach(folder -> paths.addAll(List.of(folder.resolve("config"), folder.resolve("hooks"))));
        return paths;
    }

    /** A submodule's name may have slashes, and it may have submodules. */
    private static Stream<Path> modulesIn(Path folder) {
        return PrivateFiles.list(folder).stream()
                .filter(child -> Files.isDirectory(child, LinkOption.NOFOLLOW_LINKS))
                .flatMap(child -> Files.exists(child.resolve("HEAD"))
                        ? Stream.concat(Stream.of(child), modulesIn(child.resolve("modules")))
                        : modulesIn(child));
    }

    private static Optional<Path> follow(Path file, String prefix) {
        return PrivateFiles.read(file)
                .filter(text -> text.startsWith(prefix))
                .map(text -> file.resolveSibling(text.substring(prefix.length()).strip())
                        .normalize());
    }
}
