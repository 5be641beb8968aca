package pct.terminal.shell;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import pct.terminal.engine.Job;
import pct.terminal.engine.Shell;
import pct.terminal.history.Entry;
import pct.terminal.history.History;

/**
 * The commands that a shell is running or has queued.
 *
 * @param typed whether it is busy with something that a person typed in its window
 * @param waiting in the order in which they will run
 */
public record Backlog(Optional<Entry> running, boolean typed, List<Entry> waiting) {
    public static final Backlog NONE = new Backlog(Optional.empty(), false, List.of());

    static Backlog of(Shell shell, History history) {
        // Read the queue first, so that a job that starts meanwhile is seen at least once.
        List<Job> waiting = shell.waiting();
        Optional<Job> running = shell.running();
        return new Backlog(
                running.map(history::of),
                running.isEmpty() && shell.isInUse(),
                waiting.stream()
                        .filter(job -> !running.equals(Optional.of(job)))
                        .map(history::of)
                        .toList());
    }

    public boolean isBusy() {
        return typed || running.isPresent();
    }

    /** The running command, then the waiting ones. */
    public List<Entry> entries() {
        return Stream.concat(running.stream(), waiting.stream()).toList();
    }

    /** The part that runs before an entry; nothing once that has left the queue. */
    Backlog before(Entry entry) {
        if (waiting.stream().noneMatch(it -> it.id() == entry.id())) {
            return NONE;
        }
        return new Backlog(
                running,
                typed,
                waiting.stream().takeWhile(it -> it.id() != entry.id()).toList());
    }
}
