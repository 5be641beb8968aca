package pct.executor.report;

/** Hears of a run's progress, from several threads if it has several jobs. All that it hears is redacted. */
public interface RunListener {
    RunListener DEAF = (number, state) -> {};

    /** The run as it stands, before any other news. */
    default void began(Report report) {}

    /** Something has begun or happened in a task, or it has ended. {@code number} counts from 1. */
    void changed(int number, TaskState state);
}
