package pct.executor.step;

import java.util.List;
import pct.executor.report.TaskReport;
import pct.system.log.Log;
import pct.terminal.engine.Job;
import pct.terminal.engine.Worker;

/** How a task appears in its project's history, which {@code status} and {@code summary} read. */
public sealed interface HistoryRecord permits TaskRecord, AgentRunRecord {
    /** Whether an earlier runner got as far as the task's turn. */
    boolean hasBegun();

    /** The jobs that earlier runners have made for the task. */
    List<Job> earlierJobs();

    /** Called before the task waits for its turn. Returns whether that has changed the history. */
    boolean queue(Worker worker);

    /** Called when the task has its turn. */
    void start(Worker worker);

    /** The step's name in the journal. {@code turn} counts the turns of one attempt, from 1. */
    String turnName(int attempt, int turn);

    Job job(String step);

    /** Notes the step that is running, and the logs of its attempt so far. */
    void note(String command, int attempt, List<Log> logs);

    String lastCommand();

    void end(TaskReport report);
}
