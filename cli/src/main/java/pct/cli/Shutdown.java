package pct.cli;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import pct.executor.terminal.Cancellation;

/** Turns a signal into a cancellation, and holds the JVM until the work has stopped its agent and printed its report. */
final class Shutdown {
    private static final long GRACE_SECONDS = 30;

    private final Cancellation cancellation = new Cancellation();
    private final CountDownLatch ended = new CountDownLatch(1);

    private Shutdown() {}

    static Shutdown install() {
        Shutdown shutdown = new Shutdown();
        Runtime.getRuntime().addShutdownHook(new Thread(shutdown::cancelAndWait));
        return shutdown;
    }

    Cancellation cancellation() {
        return cancellation;
    }

    void workEnded() {
        ended.countDown();
    }

    private void cancelAndWait() {
        if (!cancellation.request()) {
            return;
        }
        try {
            ended.await(GRACE_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
