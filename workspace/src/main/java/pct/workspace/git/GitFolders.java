package pct.workspace.git;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import pct.rules.error.FileAction;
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
        return from(Files.isDirectory(dotGit) ? dotGit : follow(dotGit, POINTER).orElse(dotGit));
    }

    /** From the folder that holds the index and HEAD. */
    public static GitFolders from(Path own) {
        return new GitFolders(own, follow(own.resolve("commondir"), "").orElse(own));
    }

    /** The files by which git knows that a merge, a rebase or the like is under way. */
    public static final List<String> OPERATION_FILES = List.of(
            "MERGE_HEAD",
            "MERGE_MSG",
            "MERGE_MODE",
            "CHERRY_PICK_HEAD",
            "REVERT_HEAD",
            "REBASE_HEAD",
            "rebase-merge",
            "rebase-apply",
            "sequencer");

    public boolean hasOperationUnderWay() {
        return Stream.of("MERGE_HEAD", "CHERRY_PICK_HEAD", "REVERT_HEAD", "rebase-merge", "rebase-apply", "sequencer")
                .anyMatch(name -> Files.exists(own.resolve(name)));
    }

    public Path objects() {
        return common.resolve("objects");
    }

    /** Gives the repository the packs in a folder, unless it has them. */
    public void addPacks(Path folder) {
        // A pack counts from the moment that its index is there, so that goes last.
        List<Path> files = PrivateFiles.list(folder).stream()
                .sorted(Comparator.comparing(file -> file.toString().endsWith(".idx")))
                .toList();
        for (Path file : files) {
            Path pack = objects().resolve("pack").resolve(file.getFileName());
            Path draft = pack.resolveSibling("tmp_" + file.getFileName());
            try {
                if (!Files.exists(pack)) {
                    Files.createDirectories(objects().resolve("pack"));
                    Files.copy(file, draft, StandardCopyOption.REPLACE_EXISTING);
                    PrivateFiles.flush(draft);
                    Files.setPosixFilePermissions(draft, PosixFilePermissions.fromString("r--r--r--"));
                    Files.move(draft, pack, StandardCopyOption.ATOMIC_MOVE);
                }
            } catch (IOException e) {
                throw FileAction.WRITE.failure(pack, e);
            }
        }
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
