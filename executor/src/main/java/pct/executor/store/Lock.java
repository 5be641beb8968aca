package pct.executor.store;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import pct.rules.error.PctException;

/** A lock between pct processes. The system releases it when its holder ends, however that happens. */
public final class Lock implements AutoCloseable {
    private final Path file;
    private final FileChannel channel;

    /** Opens the lock without taking it. */
    public Lock(Path file) {
        this.file = file;
        PrivateFiles.folder(requireNonNull(file.getParent()));
        try {
            channel = PrivateFiles.open(file, StandardOpenOption.CREATE);
        } catch (IOException e) {
            throw PctException.cannot("create", file, e);
        }
    }

    /** Waits for a lock that is only ever held briefly. */
    public static Lock take(Path file) {
        Lock lock = new Lock(file);
        try {
            lock.channel.lock();
            return lock;
        } catch (IOException e) {
            throw PctException.cannot("lock", file, e);
        }
    }

    public boolean tryTake() {
        try {
            return channel.tryLock() != null;
        } catch (IOException e) {
            throw PctException.cannot("lock", file, e);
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
