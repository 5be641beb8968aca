package pct.cli.shell;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import pct.rules.config.Quantities;
import pct.system.log.Lines;
import pct.terminal.engine.JobProgress;
import pct.terminal.history.Entry;
import pct.terminal.history.EntryStatus;
import pct.terminal.shell.Backlog;
import pct.terminal.shell.ProjectTerminal;

/** The words in which the terminal commands tell of commands and queues. */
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
        return busyWith(backlog).map(what -> "busy with " + what).orElse("idle") + queue;
    }

    static String agent(EntryStatus.Seen seen) {
        return name(seen.entry()) + " " + seen.progress().label()
                + seen.progress().exitCode().map(code -> ", exit " + code).orElse("");
    }

    static String survivor(Backlog backlog) {
        return busyWith(backlog).orElse("the shell")
                + " has not ended at Ctrl-C. End it with `send --raw` and its own command, or with `pct kill`.";
    }

    static String queued(ProjectTerminal.Sent sent) {
        List<Entry> waiting = sent.ahead().waiting();
        Optional<String> busyWith = busyWith(sent.ahead());
        int more = waiting.size() - (busyWith.isPresent() ? 0 : 1);
        return "queued as id " + sent.entry().id()
                + busyWith.or(() -> waiting.stream().findFirst().map(TerminalText::name))
                        .map(first -> " behind " + first + (more > 0 ? " and " + more + " more" : "")
                                + ". `send --interrupt` stops what is running; `send --raw` types into it.")
                        .orElse("; the shell is not at its prompt yet. `pct read --screen` shows why.");
    }

    /** Why a command has no exit code. */
    static String unfinished(EntryStatus.Seen seen) {
        Entry entry = seen.entry();
        if (seen.progress() instanceof JobProgress.Ended) {
            return "id %d is lost: its tmux window was closed before it %s. The next command starts afresh."
                    .formatted(entry.id(), entry.job().startedAt().isPresent() ? "ended" : "started");
        }
        return "id %1$d is still %2$s. `pct read --id %1$d` shows its output."
                .formatted(entry.id(), seen.progress().label());
    }

    private static Optional<String> busyWith(Backlog backlog) {
        return backlog.typed()
                ? Optional.of("a command that was typed in its window")
                : backlog.running().map(TerminalText::name);
    }

    private static String name(Entry entry) {
        return "id " + entry.id() + " (`" + entry.title() + "`)";
    }
}
