package pct.executor.step;

import java.util.List;
import pct.executor.report.TaskReport;
import pct.system.log.Log;
import pct.terminal.engine.Job;
import pct.terminal.engine.Worker;

/** How a task appears in its project's history, which {@code status} and {@code summary} read. */
public sealed interface HistoryRecord permits TaskRecord, AgentRunRecord {
    /** Whether the task had reached the front of the project's queue under an earlier runner. */
    boolean hasBegun();

    /** The jobs that earlier runners have made for the task. */
    List<Job> earlierJobs();

    /** Called before the task waits in the project's queue. Returns whether the history has changed. */
    boolean queue(Worker worker);

    /** Called when the task reaches the front of the queue. */
    void start(Worker worker);

    /** The step's name in the journal. {@code turn} counts the turns of one attempt, from 1. */
    String turnName(int attempt, int turn);

    Job job(String step);

    /** Notes the step that is running, and the logs of its attempt so far. */
    void note(String command, int attempt, List<Log> logs);

    String lastCommand();

    void end(TaskReport report);
}
