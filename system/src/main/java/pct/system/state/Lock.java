package pct.system.state;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.LockSupport;
import pct.rules.error.FileAction;

/**
 * A lock between pct processes, and between the threads of one. The system releases it when its holder ends, however
 * that happens, and also when the holder closes any other handle on the file. So no file is opened while another thread has it.
 */
public final class Lock implements AutoCloseable {
    private static final Map<Path, Semaphore> THREADS = new ConcurrentHashMap<>();
    private static final long RETRY_NANOS = 10_000_000;

    private final Path file;
    private final FileChannel channel;
    private final Semaphore turn;

    private Lock(Path file, FileChannel channel, Semaphore turn) {
        this.file = file;
        this.channel = channel;
        this.turn = turn;
    }

    /** Waits for a lock. */
    public static Lock take(Path file) {
        PrivateFiles.folder(requireNonNull(file.getParent()));
        Semaphore turn = turnAt(file);
        turn.acquireUninterruptibly();
        try {
            FileChannel channel;
            synchronized (turn) {
                channel = PrivateFiles.open(file, StandardOpenOption.CREATE);
            }
            await(channel);
            return new Lock(file, channel, turn);
        } catch (IOException e) {
            turn.release();
            throw FileAction.LOCK.failure(file, e);
        }
    }

    /** The system knows only processes, and reports a deadlock where one thread holds a lock and another waits. */
    private static void await(FileChannel channel) throws IOException {
        try {
            channel.lock();
        } catch (IOException perhapsDeadlock) {
            while (channel.tryLock() == null) {
                LockSupport.parkNanos(RETRY_NANOS);
            }
        }
    }

    /** Whether any process holds it, this one included. */
    public static boolean isHeld(Path file) {
        Semaphore turn = turnAt(file);
        synchronized (turn) {
            return turn.availablePermits() == 0 || isHeldElsewhere(file);
        }
    }

    private static Semaphore turnAt(Path file) {
        return THREADS.computeIfAbsent(file, key -> new Semaphore(1, true));
    }

    private static boolean isHeldElsewhere(Path file) {
        try (FileChannel channel = FileChannel.open(file)) {
            return channel.tryLock(0, Long.MAX_VALUE, true) == null;
        } catch (NoSuchFileException e) {
            return false;
        } catch (IOException e) {
            throw FileAction.READ.failure(file, e);
        }
    }

    @Override
    public void close() {
        if (!channel.isOpen()) {
            return;
        }
        try {
            channel.close();
        } catch (IOException e) {
            throw FileAction.LOCK.failure(file, e);
        } finally {
            turn.release();
        }
    }
}
