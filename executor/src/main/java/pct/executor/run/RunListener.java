package pct.executor.run;

import pct.executor.report.Activity;
import pct.executor.report.TaskReport;
import pct.router.Language;
import pct.router.Task;

/** Hears of a run's progress, on the thread that runs it. All that it hears is redacted. */
public interface RunListener {
    /** Something has begun or happened in a task. */
    void progress(Task task, Activity activity);

    void taskEnded(TaskReport report, Language language);
}
