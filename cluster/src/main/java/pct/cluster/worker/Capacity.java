package pct.cluster.worker;

import io.temporal.worker.Worker;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

/** Keeps a worker to its {@code --jobs} over all its queues. While it is full or resting, it asks the shared ones for nothing. */
final class Capacity {
    private static final long PAUSE_NANOS = 200_000_000;

    private final int jobs;
    private final List<Worker> sharedQueues = new ArrayList<>();
    private int taken;
    private int waiting;
    private Instant restsUntil = Instant.MIN;

    Capacity(int jobs) {
        this.jobs = jobs;
    }

    synchronized void govern(Worker sharedQueue) {
        sharedQueues.add(sharedQueue);
    }

    synchronized boolean tryTakeForAnyone() {
        if (isClosed()) {
            return false;
        }
        take();
        return true;
    }

    /** Waits for a place, ahead of the shared queues, for a task that only this worker can do. */
    void takeForOwn(Runnable meanwhile) {
        countWaiting(1);
        try {
            while (!tryTakeForOwn()) {
                meanwhile.run();
                LockSupport.parkNanos(PAUSE_NANOS);
            }
        } finally {
            countWaiting(-1);
        }
    }

    /** For a task whose agent may be at work already. */
    synchronized void take() {
        taken++;
        adjust();
    }

    synchronized void release() {
        taken--;
        adjust();
    }

    synchronized void rest(Duration time) {
        restsUntil = Collections.max(List.of(restsUntil, Instant.now().plus(time)));
        adjust();
    }

    /** Call it now and then, so that a rest ends. */
    synchronized void adjust() {
        sharedQueues.forEach(isClosed() ? Worker::suspendPolling : Worker::resumePolling);
    }

    private synchronized boolean tryTakeForOwn() {
        boolean isFree = taken < jobs;
        if (isFree) {
            take();
        }
        return isFree;
    }

    private synchronized void countWaiting(int change) {
        waiting += change;
        adjust();
    }

    private boolean isClosed() {
        return taken + waiting >= jobs || Instant.now().isBefore(restsUntil);
    }
}
