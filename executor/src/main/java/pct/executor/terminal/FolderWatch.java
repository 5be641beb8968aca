package pct.executor.terminal;

import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.nio.file.StandardWatchEventKinds;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;

/**
 * Waits for a condition, looking again whenever a file appears in a folder. The watch only wakes; the condition decides.
 * It also looks at a steady beat, because a process that dies leaves no file and Java's watch polls slowly on macOS.
 */
public final class FolderWatch {
    public static final Duration NO_LIMIT = Duration.ofDays(36_500);

    private static final long BEAT_NANOS = Duration.ofMillis(200).toNanos();

    private FolderWatch() {}

    /** Returns whether the condition held before the limit passed. */
    public static boolean await(Path folder, Duration limit, BooleanSupplier condition) {
        if (condition.getAsBoolean()) {
            return true;
        }
        long deadline = System.nanoTime() + limit.toNanos();
        try (WatchService watch = FileSystems.getDefault().newWatchService()) {
            folder.register(watch, StandardWatchEventKinds.ENTRY_CREATE);
            return loop(deadline, condition, nanos -> {
                WatchKey key = watch.poll(nanos, TimeUnit.NANOSECONDS);
                if (key != null) {
                    key.pollEvents();
                    key.reset();
                }
            });
        } catch (IOException e) {
            // Linux allows each user only so many watches. The beat alone is slower, and as sure.
            return loop(deadline, condition, TimeUnit.NANOSECONDS::sleep);
        }
    }

    private static boolean loop(long deadline, BooleanSupplier condition, Pause pause) {
        try {
            while (!condition.getAsBoolean()) {
                long left = deadline - System.nanoTime();
                if (left <= 0) {
                    return false;
                }
                pause.upTo(Math.min(left, BEAT_NANOS));
            }
            return true;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }

    private interface Pause {
        void upTo(long nanos) throws InterruptedException;
    }
}
