package pct.executor.step;

import java.util.List;
import java.util.Optional;
import pct.executor.journal.TaskJournal;
import pct.executor.report.TaskReport;
import pct.system.log.Log;
import pct.terminal.engine.Job;
import pct.terminal.engine.Worker;
import pct.terminal.history.Entry;
import pct.terminal.history.History;

/**
 * The history entry of a task that is a single run of an agent. The caller gets its id while it is still queued. Its
 * job is the agent's own, so its exit code is the agent's even if the runner dies.
 */
public final class AgentRunRecord implements HistoryRecord {
    /** Stored journals use this name. */
    private static final String POSITION_STEP = "place";

    private final History history;
    private final TaskJournal journal;
    private final String command;
    private final Optional<String> phase;

    /** The entry's id, and whether it had to wait for an earlier task. */
    public record Position(long id, boolean queued) {}

    public AgentRunRecord(History history, TaskJournal journal, String command, Optional<String> phase) {
        this.history = history;
        this.journal = journal;
        this.command = command;
        this.phase = phase;
    }

    public static Optional<Position> positionOf(TaskJournal journal) {
        return journal.find(POSITION_STEP, Position.class);
    }

    @Override
    public boolean hasBegun() {
        return !earlierJobs().isEmpty();
    }

    @Override
    public List<Job> earlierJobs() {
        return entry().map(Entry::job).filter(job -> job.startedAt().isPresent()).stream()
                .toList();
    }

    @Override
    public boolean queue(Worker worker) {
        if (!hasBegun()) {
            Entry entry = history.add(Entry.Kind.AGENT, command, phase, worker::reserve);
            journal.put(POSITION_STEP, new Position(entry.id(), worker.waits()));
        }
        return true;
    }

    @Override
    public void start(Worker worker) {}

    @Override
    public String turnName(int attempt, int turn) {
        return "turn";
    }

    @Override
    public Job job(String step) {
        return entry().orElseThrow().job();
    }

    @Override
    public void note(String step, int attempt, List<Log> logs) {}

    @Override
    public String lastCommand() {
        return command;
    }

    @Override
    public void end(TaskReport report) {}

    private Optional<Entry> entry() {
        return positionOf(journal).map(position -> history.get(position.id()));
    }
}
