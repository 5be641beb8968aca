package pct.executor.task;

import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/**
 * Lets only as many tasks open their sessions and workspaces at once as there are cores. The first agents then start
 * sooner, and the tasks stay out of step, so that pct works on one while the others wait for their agents.
 */
public final class StartGate {
    /** A task that is ahead may be waiting for its lane or for a remote, and using no core. */
    private static final long MAX_WAIT_MILLIS = 1_000;

    private final Semaphore permits = new Semaphore(Runtime.getRuntime().availableProcessors(), true);

    /** One task's permit. It may be closed more than once. */
    final class Permit implements AutoCloseable {
        private boolean isHeld;

        @Override
        public void close() {
            if (isHeld) {
                isHeld = false;
                permits.release();
            }
        }
    }

    Permit enter() {
        Permit permit = new Permit();
        try {
            permit.isHeld = permits.tryAcquire(MAX_WAIT_MILLIS, TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return permit;
    }
}
