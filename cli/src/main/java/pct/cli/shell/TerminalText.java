package pct.cli.shell;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import pct.rules.config.Quantities;
import pct.rules.message.Message;
import pct.system.log.Lines;
import pct.terminal.engine.JobProgress;
import pct.terminal.history.Entry;
import pct.terminal.history.EntryStatus;
import pct.terminal.shell.Backlog;
import pct.terminal.shell.ProjectTerminal;

/**
 * Describes commands and queues. A method that returns a string is for output that scripts parse, which is always in
 * English. One that returns a {@link Message} is for a note on standard error.
 */
final class TerminalText {
    private TerminalText() {}

    /** Such as {@code running (id 7, 1m5s)}. */
    static String state(EntryStatus status) {
        return status.seen()
                .map(seen -> status.label()
                        + Stream.of(
                                        Optional.of("id " + seen.entry().id()),
                                        status.duration().map(Quantities::format),
                                        seen.entry().outcome(),
                                        status.state().phase().map(phase -> "phase " + Lines.oneLine(phase)))
                                .flatMap(Optional::stream)
                                .collect(joining(", ", " (", ")")))
                .orElse(status.label());
    }

    static String command(EntryStatus status) {
        return status.state().lastCommand().isEmpty()
                ? "(none)"
                : Lines.oneLine(status.state().lastCommand());
    }

    static String exitCode(EntryStatus status) {
        return status.state().lastExitCode().map(String::valueOf).orElse("unknown");
    }

    static String shell(Backlog backlog) {
        String queue =
                backlog.waiting().isEmpty() ? "" : "; " + backlog.waiting().size() + " queued";
        Optional<String> running = backlog.typed()
                ? Optional.of("a command that was typed in its window")
                : backlog.running().map(TerminalText::name);
        return running.map(what -> "busy with " + what).orElse("idle") + queue;
    }

    /** One agent run or task, and then the others that are running. */
    static String agent(EntryStatus.Seen seen, List<Entry> running) {
        return name(seen.entry()) + " " + seen.progress().label()
                + seen.progress().exitCode().map(code -> ", exit " + code).orElse("")
                + running.stream()
                        .filter(other -> other.id() != seen.entry().id())
                        .map(other -> "; " + name(other) + " running")
                        .collect(joining());
    }

    static Message ignoredInterrupt(Backlog backlog) {
        return Message.of("shell.ignoredInterrupt", busyWith(backlog).orElse(Message.of("shell.theShell")));
    }

    static Message queued(ProjectTerminal.Sent sent) {
        long id = sent.entry().id();
        List<Entry> waiting = sent.ahead().waiting();
        Optional<Message> busyWith = busyWith(sent.ahead());
        int more = waiting.size() - (busyWith.isPresent() ? 0 : 1);
        return busyWith.or(() -> waiting.stream().findFirst().map(TerminalText::mention))
                .map(first -> Message.of(
                        "shell.queuedBehind", id, more > 0 ? Message.of("shell.andMore", first, more) : first))
                .orElse(Message.of("shell.queuedBeforePrompt", id));
    }

    /** Why a command has no exit code. */
    static Message unfinished(EntryStatus.Seen seen) {
        Entry entry = seen.entry();
        if (seen.progress() instanceof JobProgress.Ended) {
            return Message.of(
                    entry.job().startedAt().isPresent() ? "shell.lostWhileRunning" : "shell.lostWhileQueued",
                    entry.id());
        }
        return Message.of(
                seen.progress() instanceof JobProgress.Queued ? "shell.stillQueued" : "shell.stillRunning", entry.id());
    }

    private static Optional<Message> busyWith(Backlog backlog) {
        return backlog.typed()
                ? Optional.of(Message.of("shell.typedCommand"))
                : backlog.running().map(TerminalText::mention);
    }

    private static Message mention(Entry entry) {
        return Message.of("shell.entry", entry.id(), entry.title());
    }

    private static String name(Entry entry) {
        return "id " + entry.id() + " (`" + entry.title() + "`)";
    }
}
