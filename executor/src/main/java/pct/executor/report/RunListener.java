package pct.executor.report;

import java.time.Duration;

/** Receives a run's progress, redacted. It is called from several threads if the run has several jobs. */
public interface RunListener {
    RunListener NONE = (number, state) -> {};

    /** The current state of the run. Called before the other methods. */
    default void began(Report report) {}

    /** Something has begun or happened in a task, or it has ended. {@code number} counts from 1. */
    void changed(int number, TaskState state);

    /** The tasks have ended, and their pull requests are followed for at most this long. */
    default void following(Report report, Duration limit) {}

    /** A failure that is about to become a task's report. It is not redacted. */
    default void failed(RuntimeException problem) {}

    default RunListener and(RunListener other) {
        RunListener first = this;
        return new RunListener() {
            @Override
            public void began(Report report) {
                first.began(report);
                other.began(report);
            }

            @Override
            public void changed(int number, TaskState state) {
                first.changed(number, state);
                other.changed(number, state);
            }

            @Override
            public void following(Report report, Duration limit) {
                first.following(report, limit);
                other.following(report, limit);
            }

            @Override
            public void failed(RuntimeException problem) {
                first.failed(problem);
                other.failed(problem);
            }
        };
    }
}
