package pct.executor.store;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import pct.rules.error.PctException;

/**
 * A lock between pct processes. The system releases it when its holder ends, however that happens, and also when the
 * holder closes any other handle on the file: so a holder never asks {@link #isHeld}.
 */
public final class Lock implements AutoCloseable {
    private final Path file;
    private final FileChannel channel;

    private Lock(Path file) throws IOException {
        this.file = file;
        PrivateFiles.folder(requireNonNull(file.getParent()));
        channel = PrivateFiles.open(file, StandardOpenOption.CREATE);
    }

    /** Waits for a lock. */
    public static Lock take(Path file) {
        try {
            Lock lock = new Lock(file);
            lock.channel.lock();
            return lock;
        } catch (IOException e) {
            throw PctException.cannot("lock", file, e);
        }
    }

    /** Whether another process holds it. */
    public static boolean isHeld(Path file) {
        try (FileChannel channel = FileChannel.open(file)) {
            return channel.tryLock(0, Long.MAX_VALUE, true) == null;
        } catch (NoSuchFileException e) {
            return false;
        } catch (IOException e) {
            throw PctException.cannot("read", file, e);
        }
    }

    @Override
    public void close() {
        try {
            channel.close();
        } catch (IOException e) {
            throw PctException.cannot("unlock", file, e);
        }
    }
}
