package pct.cluster.flow;

import io.temporal.activity.ActivityInterface;

/** What a worker does. */
@ActivityInterface(namePrefix = "Pct")
public interface TaskActivities {
    /** The type of the failure with which a full worker hands a task back. */
    String BUSY = "Busy";

    /** A piece of a patch, and the length of the whole. */
    record Piece(String text, int total) {}

    /** Takes a task through the whole pipeline. Its heartbeats are {@link Progress}. */
    Done work(Lease lease);

    Piece patch(TaskHome home, int from);

    Done reject(TaskHome home);
}
