package pct.executor.step;

import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import pct.executor.journal.TaskJournal;
import pct.executor.report.TaskReport;
import pct.system.log.Log;
import pct.system.state.PrivateFiles;
import pct.terminal.engine.Job;
import pct.terminal.engine.Worker;
import pct.terminal.history.Entry;
import pct.terminal.history.History;
import pct.workspace.project.Lane;

/** One history entry for all of a task's steps. It is added when the task reaches the front of the project's queue. */
public final class TaskRecord implements HistoryRecord {
    private static final String ENTRY = "entry";
    private static final String OVERTAKEN = "overtaken";

    private final History history;
    private final TaskJournal journal;
    private Optional<Entry> entry = Optional.empty();

    public TaskRecord(History history, TaskJournal journal) {
        this.history = history;
        this.journal = journal;
    }

    /** Whether this task works in place, and another ran in the project while it was interrupted. */
    public static boolean wasOvertaken(TaskJournal journal) {
        return journal.has(OVERTAKEN);
    }

    @Override
    public boolean hasBegun() {
        return journal.has(ENTRY);
    }

    @Override
    public List<Job> earlierJobs() {
        return PrivateFiles.list(journal.passFolder()).stream()
                .filter(folder -> Files.exists(folder.resolve("id")))
                .map(Job::new)
                .toList();
    }

    @Override
    public boolean queue(Worker worker) {
        return false;
    }

    @Override
    public void start(Worker worker) {
        Optional<Long> latest = history.latestAgent()
                .filter(other -> !(other.kind() == Entry.Kind.TASK
                        && other.logs().equals(List.of(other.job().log()))))
                .map(Entry::id);
        if (worker.lane().equals(Lane.REPOSITORY)
                && journal.find(ENTRY, Long.class)
                        .filter(own -> latest.filter(id -> id > own).isPresent())
                        .isPresent()) {
            journal.put(OVERTAKEN, true);
        }
        entry = Optional.of(history.add(Entry.Kind.TASK, "", Optional.empty(), worker::host));
        journal.put(ENTRY, entry.get().id());
    }

    @Override
    public String turnName(int attempt, int turn) {
        return attempt + "-agent" + (turn == 1 ? "" : "-" + turn);
    }

    @Override
    public Job job(String step) {
        return new Job(journal.passFolder().resolve(step));
    }

    @Override
    public void note(String command, int attempt, List<Log> logs) {
        entry = entry.map(it -> it.at(command, Optional.of("attempt-" + attempt).filter(phase -> attempt > 0), logs));
    }

    @Override
    public String lastCommand() {
        return entry.map(Entry::command).orElse("");
    }

    @Override
    public void end(TaskReport report) {
        entry.ifPresent(it -> it.end(report.outcome().label(), report.exitCode()));
    }
}
