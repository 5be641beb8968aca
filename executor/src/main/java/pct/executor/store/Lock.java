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

    private Lock(Path file) throws IOException {
        this.file = file;
        channel = PrivateFiles.open(file, StandardOpenOption.CREATE);
        channel.lock();
    }

    /** Waits for a lock. Hold it only briefly. */
    public static Lock take(Path file) {
        PrivateFiles.folder(requireNonNull(file.getParent()));
        try {
            return new Lock(file);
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
