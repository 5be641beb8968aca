package pct.system.waiting;

import static java.nio.file.StandardWatchEventKinds.ENTRY_CREATE;
import static java.nio.file.StandardWatchEventKinds.ENTRY_MODIFY;

import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.nio.file.WatchEvent;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;

/**
 * Wakes a waiter when a folder changes. The watch only wakes; the waiter's condition decides. A waiter also looks at a steady
 * beat, because a process that dies leaves no file and Java's watch polls slowly on macOS.
 */
public final class FolderWatch implements AutoCloseable {
    public static final Duration NO_LIMIT = Duration.ofDays(36_500);

    private static final long BEAT_NANOS = Duration.ofMillis(200).toNanos();

    private final Optional<WatchService> service = open();

    /** Waits for a condition, looking again whenever a file appears. Returns whether it held before the limit passed. */
    public static boolean await(Path folder, Duration limit, BooleanSupplier condition) {
        if (condition.getAsBoolean()) {
            return true;
        }
        long deadline = System.nanoTime() + limit.toNanos();
        try (FolderWatch watch = new FolderWatch()) {
            watch.register(folder, ENTRY_CREATE);
            while (!condition.getAsBoolean()) {
                long left = deadline - System.nanoTime();
                if (left <= 0 || Thread.currentThread().isInterrupted()) {
                    return false;
                }
                watch.pause(Duration.ofNanos(Math.min(left, BEAT_NANOS)));
            }
            return true;
        }
    }

    /** A folder that does not exist yet is not watched. */
    public void wakeOnWrites(Path folder) {
        register(folder, ENTRY_CREATE, ENTRY_MODIFY);
    }

    /** Returns at the next change, or at the limit. */
    public void pause(Duration limit) {
        try {
            if (service.isEmpty()) {
                TimeUnit.NANOSECONDS.sleep(limit.toNanos());
                return;
            }
            WatchKey key = service.get().poll(limit.toNanos(), TimeUnit.NANOSECONDS);
            if (key != null) {
                key.pollEvents();
                key.reset();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** Linux takes tens of milliseconds to close a watch, which the waiter need not sit out. */
    @Override
    public void close() {
        service.ifPresent(watch -> {
            Thread closer = new Thread(() -> {
                try {
                    watch.close();
                } catch (IOException e) {
                    // It ends with the process.
                }
            });
            closer.setDaemon(true);
            closer.start();
        });
    }

    private void register(Path folder, WatchEvent.Kind<?>... events) {
        try {
            if (service.isPresent()) {
                folder.register(service.get(), events);
            }
        } catch (IOException e) {
            // The beat alone is slower, and as sure.
        }
    }

    /** Linux allows each user only so many. */
    private static Optional<WatchService> open() {
        try {
            return Optional.of(FileSystems.getDefault().newWatchService());
        } catch (IOException e) {
            return Optional.empty();
        }
    }
}
