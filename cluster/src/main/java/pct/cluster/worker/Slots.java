package pct.cluster.worker;

import io.temporal.worker.Worker;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/** Keeps a worker to its {@code --jobs} over all its queues. While it is full or resting, it asks the shared ones for nothing. */
final class Slots {
    private final int jobs;
    private final List<Worker> sharedQueues = new ArrayList<>();
    private int taken;
    private Instant restsUntil = Instant.MIN;

    Slots(int jobs) {
        this.jobs = jobs;
    }

    synchronized void govern(Worker sharedQueue) {
        sharedQueues.add(sharedQueue);
    }

    /** A task that only this worker can do does not wait for a rest to end. */
    synchronized boolean tryTake(boolean isOwn) {
        if (taken >= jobs || (!isOwn && isResting())) {
            return false;
        }
        take();
        return true;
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
        restsUntil = Instant.now().plus(time);
        adjust();
    }

    /** Call it now and then, so that a rest ends. */
    synchronized void adjust() {
        sharedQueues.forEach(taken >= jobs || isResting() ? Worker::suspendPolling : Worker::resumePolling);
    }

    private boolean isResting() {
        return Instant.now().isBefore(restsUntil);
    }
}
