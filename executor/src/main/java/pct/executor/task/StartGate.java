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

    private final Semaphore places = new Semaphore(Runtime.getRuntime().availableProcessors(), true);

    /** One task's place. It may be closed more than once. */
    final class Place implements AutoCloseable {
        private boolean isHeld;

        @Override
        public void close() {
            if (isHeld) {
                isHeld = false;
                places.release();
            }
        }
    }

    Place enter() {
        Place place = new Place();
        try {
            place.isHeld = places.tryAcquire(MAX_WAIT_MILLIS, TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return place;
    }
}
