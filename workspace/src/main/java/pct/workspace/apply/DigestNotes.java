package pct.workspace.apply;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import pct.system.state.Ids;
import pct.system.state.PrivateFiles;
import pct.workspace.git.LocalFiles;

/**
 * Remembers the digests of large files, so that an unchanged one is not read again. A note holds while the file has the
 * same inode, size and times. No program can set the change time back.
 */
record DigestNotes(Path folder) {
    private static final long LARGE_BYTES = 1 << 20;

    /** A file that changed more recently could change again within the same step of its file system's clock. */
    private static final Duration FINE_STEP = Duration.ofMillis(50);

    private static final Duration COARSE_STEP = Duration.ofSeconds(2);

    Optional<String> find(Path file) {
        return stampOf(file).flatMap(stamp -> find(file, stamp));
    }

    /** The noted digest, or else the computed one. */
    String digestOf(Path file, Supplier<String> compute) {
        Optional<String> stamp = stampOf(file);
        return stamp.flatMap(it -> find(file, it)).orElseGet(() -> {
            String digest = compute.get();
            if (stamp.isPresent() && stamp.equals(stampOf(file))) {
                PrivateFiles.folder(folder);
                PrivateFiles.write(noteOf(file), stamp.get() + digest);
            }
            return digest;
        });
    }

    private Optional<String> find(Path file, String stamp) {
        return PrivateFiles.read(noteOf(file))
                .filter(note -> note.startsWith(stamp))
                .map(note -> note.substring(stamp.length()))
                .filter(digest -> digest.matches("\\p{XDigit}{64}"));
    }

    private Path noteOf(Path file) {
        return folder.resolve(Ids.of(file.toString()));
    }

    /** Absent for a small file, and for one that has changed just now. */
    private static Optional<String> stampOf(Path file) {
        if (LocalFiles.attributes(file)
                .filter(facts -> facts.size() >= LARGE_BYTES)
                .isEmpty()) {
            return Optional.empty();
        }
        try {
            Map<String, Object> facts = new TreeMap<>(
                    Files.readAttributes(file, "unix:dev,ino,size,lastModifiedTime,ctime", LinkOption.NOFOLLOW_LINKS));
            Instant changed = ((FileTime) Objects.requireNonNull(facts.get("ctime"))).toInstant();
            return Optional.of(facts.toString())
                    .filter(any -> changed.plus(
                                    changed.equals(changed.truncatedTo(ChronoUnit.SECONDS)) ? COARSE_STEP : FINE_STEP)
                            .isBefore(Instant.now()));
        } catch (IOException gone) {
            return Optional.empty();
        }
    }
}
