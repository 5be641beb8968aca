package pct.terminal.shell;

import java.time.Clock;
import java.util.List;
import java.util.Optional;
import pct.rules.error.ErrorKind;
import pct.rules.error.PctException;
import pct.terminal.engine.Session;
import pct.terminal.engine.Sessions;
import pct.terminal.engine.Shell;
import pct.terminal.history.Entry;
import pct.terminal.history.EntryStatus;
import pct.terminal.history.History;
import pct.terminal.history.StateFile;
import pct.workspace.project.Project;

/** One project's terminal. Only {@link #start} and the methods that send work create anything. */
public final class ProjectTerminal {
    private final Project project;
    private final Sessions sessions;
    private final History history;
    private final StateFile stateFile;
    private final Clock clock;

    /** A command that has been queued, and what it waits behind. */
    public record Sent(Entry entry, Backlog ahead) {}

    public ProjectTerminal(Sessions sessions, StateFile stateFile, Clock clock) {
        this.project = stateFile.project();
        this.sessions = sessions;
        this.history = new History(project);
        this.stateFile = stateFile;
        this.clock = clock;
    }

    public Project project() {
        return project;
    }

    public Optional<Session> session() {
        return sessions.find(project);
    }

    public Session start() {
        Session session = sessions.ensure(project);
        publish(session);
        return session;
    }

    /** Queues a command. With nothing ahead of it, it has started by the time that this returns. */
    public Sent send(String command, Optional<String> phase, Shell.Turn turn) {
        if (command.isBlank() || command.contains("\0")) {
            throw PctException.badInput("shell.emptyCommand");
        }
        Session session = sessions.ensure(project);
        Shell shell = session.shell().orElseThrow(() -> PctException.of(ErrorKind.MISSING_TOOL, "shell.endedAtOnce"));
        boolean inUse = shell.isInUse();
        Entry entry = history.add(
                Entry.Kind.COMMAND, stateFile.redactor().text(command), phase, job -> shell.submit(job, command, turn));
        Backlog ahead = Backlog.of(shell, history).before(entry);
        if (turn == Shell.Turn.INTERRUPTING || (!inUse && ahead.entries().isEmpty())) {
            entry.job().awaitStart();
            ahead = Backlog.of(shell, history).before(entry);
        }
        publish(session);
        return new Sent(entry, ahead);
    }

    /** Sends Ctrl-C, and returns what the shell was busy with. */
    public Backlog interrupt() {
        Optional<Shell> shell = session().flatMap(Session::shell);
        Backlog before = shell.map(live -> Backlog.of(live, history)).orElse(Backlog.NONE);
        shell.filter(live -> before.isBusy() || live.isStarting())
                .ifPresent(live -> live.interrupt(history.positionAfterLatest(clock.instant())));
        return before;
    }

    /** Types a line into the running program, and returns its entry unless a person started it. */
    public Optional<Entry> type(String line) {
        Optional<Shell> shell = session().flatMap(Session::shell);
        Backlog backlog = shell.map(live -> Backlog.of(live, history)).orElse(Backlog.NONE);
        if (!backlog.isBusy() || !shell.orElseThrow().type(line)) {
            throw PctException.of(ErrorKind.REFUSED, "shell.nothingReading", project.name());
        }
        return backlog.running();
    }

    /** The status of the entry with this id, or of the default entry ({@link History#shown}). */
    public EntryStatus status(Optional<Long> id) {
        return status(id, sessions.nameOf(project));
    }

    /** The status of the default entry, for a caller that already has the session. */
    public EntryStatus status(Session session) {
        return status(Optional.empty(), session.name());
    }

    private EntryStatus status(Optional<Long> id, String session) {
        EntryStatus latest = EntryStatus.at(history.shown(), session, stateFile, clock.instant());
        stateFile.refresh(latest.state());
        return id.map(number -> EntryStatus.at(Optional.of(history.get(number)), session, stateFile, clock.instant()))
                .orElse(latest);
    }

    /** See {@link History#latestAgent}. A command that was sent since does not hide it. */
    public Optional<EntryStatus.Seen> latestAgent() {
        return history.latestAgent()
                .map(entry -> new EntryStatus.Seen(entry, entry.job().progress()));
    }

    public List<Entry> runningAgents() {
        return history.runningAgents();
    }

    public Backlog backlog(Session session) {
        return session.shell().map(shell -> Backlog.of(shell, history)).orElse(Backlog.NONE);
    }

    private void publish(Session session) {
        stateFile.publish(session.name(), clock.instant());
    }
}
