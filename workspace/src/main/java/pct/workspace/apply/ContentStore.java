package pct.workspace.apply;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import pct.rules.error.ErrorKind;
import pct.rules.error.FileAction;
import pct.rules.error.PctException;
import pct.system.state.Ids;
import pct.system.state.Lock;
import pct.system.state.PrivateFiles;
import pct.system.state.StateHome;
import pct.workspace.git.LocalFiles;

/** Copies of files, each content once for all runs. A run lists those that it needs, and {@code gc} removes the rest. */
public final class ContentStore {
    /** In a run's folder: one digest on each line. */
    public static final String LIST = "contents.list";

    static final String DRAFT = ".tmp";

    /** The copy of a link is a link, because Java cannot make one from text without normalizing the target. */
    static final String LINK = ".link";

    private final Path folder;
    private final Path list;
    private final Path lock;
    private final DigestNotes notes;
    private final Set<String> listed = ConcurrentHashMap.newKeySet();
    private final Set<Path> unflushed = ConcurrentHashMap.newKeySet();

    public ContentStore(StateHome home, Path runFolder) {
        this.folder = home.contents();
        this.list = runFolder.resolve(LIST);
        this.lock = lockIn(home);
        this.notes = new DigestNotes(notesIn(home));
    }

    /** A file or a link as it is now, with no copy made. Absent if there is neither. */
    public static Optional<StoredFile> describe(Path file) {
        return describe(file, () -> digest(file));
    }

    /** The same, but a large file that has not changed since it was last read is not read again. */
    public Optional<StoredFile> look(Path file) {
        return describe(file, () -> notedDigest(file));
    }

    /** Keeps a copy. No journal may name it before {@link #flush}. */
    public Optional<StoredFile> save(Path file) {
        return look(file).map(seen -> {
            boolean savedBefore = listed.contains(seen.digest());
            addToList(seen);
            if (!LocalFiles.exists(copyOf(seen)) || !notedDigest(copyOf(seen)).equals(seen.digest())) {
                return copy(file, seen);
            }
            if (!savedBefore) {
                // The run that made the copy may not have flushed it.
                unflushed.add(copyOf(seen));
            }
            return seen;
        });
    }

    /** Whether saving this file is known to need no room. It does not read the file. */
    public boolean hasCopyOf(Path file) {
        return notes.find(file).filter(digest -> Files.exists(named(digest))).isPresent();
    }

    public void flush() {
        List<Path> copies = List.copyOf(unflushed);
        if (copies.isEmpty()) {
            return;
        }
        copies.parallelStream().filter(copy -> !Files.isSymbolicLink(copy)).forEach(PrivateFiles::flush);
        Stream.concat(copies.stream().map(Path::getParent).distinct(), Stream.of(folder, list, list.getParent()))
                .forEach(PrivateFiles::flush);
        copies.forEach(unflushed::remove);
    }

    /** Reads the whole copy. */
    public boolean isIntact(StoredFile stored) {
        return describe(copyOf(stored))
                .filter(copy -> copy.digest().equals(stored.digest()))
                .isPresent();
    }

    /** Returns the copy. {@code name} says in the error what it is a copy of. */
    public Path requireIntact(Object name, StoredFile stored) {
        if (!isIntact(stored)) {
            throw PctException.of(ErrorKind.STORAGE, "workspace.copyDamaged", name, copyOf(stored));
        }
        return copyOf(stored);
    }

    public Path copyOf(StoredFile stored) {
        return named(stored.digest() + (stored.permissions().isEmpty() ? LINK : ""));
    }

    /** Replaces a file with a copy, at one stroke. */
    public void restore(StoredFile stored, Path file) {
        restoreIf(stored, file, () -> true);
    }

    /** The same, if a condition holds once the slow part is done. Returns whether it did. */
    boolean restoreIf(StoredFile stored, Path file, BooleanSupplier condition) {
        Path draft = draftOf(file);
        try {
            Files.createDirectories(file.getParent());
            Files.deleteIfExists(draft);
            if (stored.permissions().isEmpty()) {
                Files.copy(copyOf(stored), draft, LinkOption.NOFOLLOW_LINKS);
            } else {
                Files.copy(copyOf(stored), draft);
                PrivateFiles.flush(draft);
                Files.setPosixFilePermissions(
                        draft,
                        PosixFilePermissions.fromString(stored.permissions().get()));
            }
            boolean holds = condition.getAsBoolean();
            if (holds) {
                Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
            }
            return holds;
        } catch (IOException e) {
            throw FileAction.WRITE.failure(file, e);
        } finally {
            PrivateFiles.delete(draft);
        }
    }

    /** The same name each time, so that what a crash has left is found. */
    static Path draftOf(Path file) {
        return file.resolveSibling(".pct-" + Ids.of(String.valueOf(file.getFileName())) + ".tmp");
    }

    static Path lockIn(StateHome home) {
        return home.root().resolve("contents.lock");
    }

    static Path notesIn(StateHome home) {
        return home.contents().resolve("digests");
    }

    private static Optional<StoredFile> describe(Path file, Supplier<String> digest) {
        return LocalFiles.attributes(file)
                .filter(facts -> facts.isRegularFile() || facts.isSymbolicLink())
                .map(facts -> new StoredFile(
                        digest.get(),
                        Optional.of(PosixFilePermissions.toString(facts.permissions()))
                                .filter(any -> facts.isRegularFile())));
    }

    private Path named(String name) {
        return folder.resolve(name.substring(0, 2)).resolve(name);
    }

    /** Each entry starts a new line, in case a full disk has cut the one before it short. */
    private void addToList(StoredFile stored) {
        if (!listed.contains(stored.digest())) {
            try (Lock notSweeping = Lock.take(lock)) {
                PrivateFiles.folder(requireNonNull(list.getParent()));
                PrivateFiles.append(list, "\n" + stored.digest());
            }
            listed.add(stored.digest());
        }
    }

    private String notedDigest(Path file) {
        return notes.digestOf(file, () -> digest(file));
    }

    private static String digest(Path file) {
        return digest(file, OutputStream.nullOutputStream());
    }

    /** The file may have changed since it was seen. */
    private StoredFile copy(Path file, StoredFile seen) {
        Path draft = PrivateFiles.folder(folder).resolve(Ids.random() + DRAFT);
        try {
            StoredFile saved;
            if (seen.permissions().isEmpty()) {
                Files.createSymbolicLink(draft, Files.readSymbolicLink(file));
                saved = new StoredFile(digest(draft), seen.permissions());
            } else {
                try (OutputStream out = PrivateFiles.appendTo(draft)) {
                    saved = new StoredFile(digest(file, out), seen.permissions());
                }
            }
            addToList(saved);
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
