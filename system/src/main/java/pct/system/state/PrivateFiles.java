package pct.system.state;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import pct.rules.error.FileAction;

/** File operations for the state folder. What they create is owner-only, and errors name the path. */
public final class PrivateFiles {
    private static final FileAttribute<Set<PosixFilePermission>> FOLDER =
            PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------"));
    private static final FileAttribute<Set<PosixFilePermission>> FILE =
            PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------"));

    private PrivateFiles() {}

    /** Creates a folder, with its parents, unless it exists. */
    public static Path folder(Path folder) {
        try {
            return Files.isDirectory(folder) ? folder : Files.createDirectories(folder, FOLDER);
        } catch (IOException e) {
            throw FileAction.CREATE.failure(folder, e);
        }
    }

    /** Replaces a file atomically: a reader sees all of the old text or all of the new. */
    public static void write(Path file, String text) {
        Path temporary = file.resolveSibling(file.getFileName() + "." + Ids.random() + ".tmp");
        try {
            try (OutputStream out = Channels.newOutputStream(open(temporary, StandardOpenOption.CREATE_NEW))) {
                out.write(text.getBytes(UTF_8));
            }
            Files.move(temporary, file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            delete(temporary);
            throw FileAction.WRITE.failure(file, e);
        }
    }

    public static void append(Path file, String text) {
        try (OutputStream out = appendTo(file)) {
            out.write(text.getBytes(UTF_8));
        } catch (IOException e) {
            throw FileAction.WRITE.failure(file, e);
        }
    }

    /** Never follows a link: a cloned repository could otherwise redirect the write to any file. */
    public static OutputStream appendTo(Path file) throws IOException {
        return Channels.newOutputStream(
                open(file, StandardOpenOption.CREATE, StandardOpenOption.APPEND, LinkOption.NOFOLLOW_LINKS));
    }

    /** A small file's text, or nothing if there is no such file. */
    public static Optional<String> read(Path file) {
        try {
            return Optional.of(new String(Files.readAllBytes(file), UTF_8));
        } catch (NoSuchFileException e) {
            return Optional.empty();
        } catch (IOException e) {
            throw FileAction.READ.failure(file, e);
        }
    }

    /** A folder's entries in the order of their names; none if it is missing or unreadable. */
    public static List<Path> list(Path folder) {
        String[] names = folder.toFile().list();
        return names == null
                ? List.of()
                : Arrays.stream(names).sorted().map(folder::resolve).toList();
    }

    /** Copies a file, a link or a tree, if it exists, keeping the files' times. */
    public static void copy(Path from, Path to) {
        try {
            if (Files.isSymbolicLink(from)) {
                Files.copy(from, to, LinkOption.NOFOLLOW_LINKS);
            } else if (Files.isDirectory(from)) {
                folder(to);
                list(from).forEach(child -> copy(child, to.resolve(child.getFileName())));
            } else if (Files.isRegularFile(from)) {
                try (OutputStream out = Channels.newOutputStream(open(to, StandardOpenOption.CREATE_NEW))) {
                    Files.copy(from, out);
                }
                Files.setLastModifiedTime(to, Files.getLastModifiedTime(from));
            }
        } catch (IOException e) {
            throw (Files.isReadable(from) ? FileAction.WRITE.failure(to, e) : FileAction.READ.failure(from, e));
        }
    }

    /** Removes a file or a tree of scratch files, as far as it can. */
    public static void delete(Path path) {
        // Most entries are files, which this removes with one call of the system.
        if (!path.toFile().delete() && Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
            list(path).forEach(PrivateFiles::delete);
            path.toFile().delete();
        }
    }

    /** Returns once a file's content, or a folder's list of names, is on the disk. */
    public static void flush(Path path) {
        try (FileChannel channel = FileChannel.open(path)) {
            channel.force(true);
        } catch (IOException e) {
            throw FileAction.WRITE.failure(path, e);
        }
    }

    /** Opens a file for writing. */
    public static FileChannel open(Path file, OpenOption... options) throws IOException {
        Set<OpenOption> all = new HashSet<>(List.of(options));
        all.add(StandardOpenOption.WRITE);
        return FileChannel.open(file, all, FILE);
    }
}
