package pct.workspace.git;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import pct.rules.error.FileAction;
import pct.system.state.PrivateFiles;

/** Operations on files that a user or an agent has made. None of them follows a link. */
public final class LocalFiles {
    private LocalFiles() {}

    /** Absent if nothing is there. */
    public static Optional<PosixFileAttributes> attributes(Path path) {
        try {
            return Optional.of(Files.readAttributes(path, PosixFileAttributes.class, LinkOption.NOFOLLOW_LINKS));
        } catch (IOException absent) {
            return Optional.empty();
        }
    }

    public static boolean exists(Path path) {
        return Files.exists(path, LinkOption.NOFOLLOW_LINKS);
    }

    public static boolean isFolder(Path path) {
        return Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS);
    }

    /** Those of the paths at which git would see a file or a link: with only real folders above them. */
    public static List<RepoPath> filesAmong(Path root, Collection<RepoPath> paths) {
        Map<RepoPath, Boolean> folders = new HashMap<>();
        return paths.stream()
                .filter(path -> folders.computeIfAbsent(
                        path.parent(), parent -> parent.upwards().allMatch(above -> isFolder(above.in(root)))))
                .filter(path -> attributes(path.in(root))
                        .filter(facts -> facts.isRegularFile() || facts.isSymbolicLink())
                        .isPresent())
                .toList();
    }

    /** A folder's entries, whatever bytes their names hold. There are none if it is gone or unreadable. */
    public static List<Path> list(Path folder) {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.toList();
        } catch (IOException | UncheckedIOException unreadable) {
            return List.of();
        }
    }

    /** Removes a file or a tree, read-only folders included. Fails if anything stays. */
    public static void remove(Path path) {
        try {
            if (isFolder(path)) {
                Files.setPosixFilePermissions(path, PosixFilePermissions.fromString("rwx------"));
                list(path).forEach(LocalFiles::remove);
            }
            if (exists(path)) {
                Files.delete(path);
            }
        } catch (IOException e) {
            throw FileAction.WRITE.failure(path, e);
        }
    }

    /** Removes the folders above a path that are empty. */
    public static void removeEmptyFolders(Path root, RepoPath path) {
        for (RepoPath folder : path.parent().upwards().toList()) {
            if (isFolder(folder.in(root)) && !folder.in(root).toFile().delete()) {
                return;
            }
        }
    }

    /** Leaves nothing at a path, and only real folders above it. This is for pct's own folders: it deletes what is in the way. */
    public static Path clearWay(Path root, RepoPath path) {
        Path folder = root;
        for (Path name : root.relativize(path.parent().in(root))) {
            folder = folder.resolve(name);
            if (!isFolder(folder)) {
                remove(folder);
                PrivateFiles.folder(folder);
            }
        }
        remove(path.in(root));
        return path.in(root);
    }

    public static void move(Path from, Path to) {
        try {
            Files.move(from, to, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw FileAction.WRITE.failure(to, e);
        }
    }

    /** A file's content, one character for each byte. */
    public static String readRaw(Path file) {
        try {
            return Files.readString(file, StandardCharsets.ISO_8859_1);
        } catch (IOException e) {
            throw FileAction.READ.failure(file, e);
        }
    }

    /** For pct's own files, which only their owner may read. */
    public static Path writeRaw(Path file, String raw) {
        try (FileChannel channel =
                PrivateFiles.open(file, StandardOpenOption.CREATE, StandardOpenOption.TRUNCATE_EXISTING)) {
            Channels.newOutputStream(channel).write(raw.getBytes(StandardCharsets.ISO_8859_1));
            return file;
        } catch (IOException e) {
            throw FileAction.WRITE.failure(file, e);
        }
    }

    /** Where a path leads, or the path itself if that is nowhere. This alone follows links. */
    public static Path realPath(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException dangling) {
            return path;
        }
    }
}
