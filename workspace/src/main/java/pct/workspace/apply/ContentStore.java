package pct.workspace.apply;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import pct.rules.error.FileAction;
import pct.system.state.Ids;
import pct.system.state.PrivateFiles;
import pct.system.state.StateHome;
import pct.workspace.git.LocalFiles;

/** Copies of files, each content once for all runs. A run lists those that it needs, and {@code gc} removes the rest. */
public final class ContentStore {
    /** In a run's folder: one digest on each line. */
    public static final String LIST = "contents.list";

    private final Path folder;
    private final Path list;
    private final Set<Path> unflushed = ConcurrentHashMap.newKeySet();

    public ContentStore(StateHome home, Path runFolder) {
        this.folder = home.contents();
        this.list = runFolder.resolve(LIST);
    }

    /** A file or a link as it is now, with no copy made. Absent if there is neither. */
    public static Optional<StoredFile> describe(Path file) {
        return LocalFiles.attributes(file)
                .filter(facts -> facts.isRegularFile() || facts.isSymbolicLink())
                .map(facts -> new StoredFile(
                        digest(file, OutputStream.nullOutputStream()),
                        Optional.of(PosixFilePermissions.toString(facts.permissions()))
                                .filter(any -> facts.isRegularFile())));
    }

    /** Keeps a copy. No journal may name it before {@link #flush}. */
    public Optional<StoredFile> save(Path file) {
        return describe(file).map(seen -> {
            PrivateFiles.append(list, seen.digest() + "\n");
            if (isIntact(seen)) {
                // A recent time keeps a collector from removing it, even one that has read the lists already.
                copyOf(seen).toFile().setLastModified(System.currentTimeMillis());
                return seen;
            }
            StoredFile saved = copy(file, seen);
            if (!saved.equals(seen)) {
                PrivateFiles.append(list, saved.digest() + "\n");
            }
            return saved;
        });
    }

    public void flush() {
        unflushed.parallelStream().forEach(PrivateFiles::flush);
        unflushed.stream().map(Path::getParent).distinct().forEach(PrivateFiles::flush);
        if (Files.exists(list)) {
            PrivateFiles.flush(list);
        }
        unflushed.clear();
    }

    public boolean isIntact(StoredFile stored) {
        return Files.isRegularFile(copyOf(stored))
                && digest(copyOf(stored), OutputStream.nullOutputStream()).equals(stored.digest());
    }

    public Path copyOf(StoredFile stored) {
        return folder.resolve(stored.digest().substring(0, 2)).resolve(stored.digest());
    }

    /** Replaces a file with a copy, at one stroke. */
    public void restore(StoredFile stored, Path file) {
        Path draft = draftOf(file);
        try {
            Files.createDirectories(file.getParent());
            Files.deleteIfExists(draft);
            if (stored.permissions().isEmpty()) {
                Files.createSymbolicLink(draft, Path.of(Files.readString(copyOf(stored))));
            } else {
                Files.copy(copyOf(stored), draft);
                PrivateFiles.flush(draft);
                Files.setPosixFilePermissions(
                        draft,
                        PosixFilePermissions.fromString(stored.permissions().get()));
            }
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            PrivateFiles.delete(draft);
            throw FileAction.WRITE.failure(file, e);
        }
    }

    /** The same name each time, so that what a crash has left is found. */
    static Path draftOf(Path file) {
        return file.resolveSibling(".pct-" + Ids.of(String.valueOf(file.getFileName())) + ".tmp");
    }

    /** The file may have changed since it was seen. */
    private StoredFile copy(Path file, StoredFile seen) {
        Path draft = PrivateFiles.folder(folder).resolve(Ids.random() + ".tmp");
        try {
            StoredFile saved;
            try (OutputStream out = PrivateFiles.appendTo(draft)) {
                saved = new StoredFile(digest(file, out), seen.permissions());
            }
            PrivateFiles.folder(requireNonNull(copyOf(saved).getParent()));
            unflushed.add(Files.move(draft, copyOf(saved), StandardCopyOption.ATOMIC_MOVE));
            return saved;
        } catch (IOException e) {
            throw FileAction.WRITE.failure(draft, e);
        } finally {
            PrivateFiles.delete(draft);
        }
    }

    private static String digest(Path file, OutputStream copy) {
        MessageDigest digest = Ids.sha256();
        try (InputStream in = Files.isSymbolicLink(file)
                ? new ByteArrayInputStream(
                        Files.readSymbolicLink(file).toString().getBytes(UTF_8))
                : Files.newInputStream(file)) {
            in.transferTo(new DigestOutputStream(copy, digest));
        } catch (IOException e) {
            throw (Files.isReadable(file) ? FileAction.WRITE : FileAction.READ).failure(file, e);
        }
        return HexFormat.of().formatHex(digest.digest());
    }
}
