package pct.executor.run;

import pct.executor.report.TaskReport;
import pct.router.Task;

/** Hears of a run's progress, on the thread that runs it. */
public interface RunListener {
    /** Something has begun or happened in a task, told in the message's language. */
    void progress(Task task, String line);

    void taskEnded(TaskReport report);
}
