package pct.cli.shell;

import static java.util.function.Predicate.not;

import java.time.Duration;
import java.util.Optional;
import pct.cli.call.CalledAs;
import pct.cli.call.OptionValues;
import pct.cli.print.Console;
import pct.rules.config.Quantities;
import pct.rules.error.ExitCode;
import pct.terminal.engine.JobProgress;
import pct.terminal.history.Entry;
import pct.terminal.history.EntryStatus;
import pct.terminal.shell.ProjectTerminal;

/** Ends {@code send} and {@code codex-exec}: at once, or with the output and the exit code of what they started. */
public record CommandWaiter(Console console, CalledAs calledAs) {
    /** Zero means no wait. */
    public static Optional<Duration> limit(String name, String text) {
        return OptionValues.convert(name, text, Quantities::durationOrZero).filter(not(Duration::isZero));
    }

    /** Returns the exit code. */
    public int finish(ProjectTerminal terminal, Optional<Entry> entry, Optional<Duration> limit, boolean json) {
        Optional<JobProgress> awaited = entry.flatMap(it -> limit.map(it.job()::await));
        if (awaited.isEmpty() && !json) {
            return ExitCode.OK.number();
        }
        EntryStatus status = terminal.status(entry.map(Entry::id));
        if (json) {
            console.result(
                    status.json().put("recentOutput", String.join("\n", status.lastWholeLines(ReadCommand.LINES))));
        }
        return awaited.isEmpty() ? ExitCode.OK.number() : report(status.seen().orElseThrow(), status, json);
    }

    private int report(EntryStatus.Seen seen, EntryStatus status, boolean json) {
        if (!json) {
            console.results(seen.entry().job().log()::forEachLine);
            calledAs.exitMarker(status).ifPresent(console::result);
        }
        if (seen.progress().exitCode().isEmpty()) {
            console.inform(TerminalText.unfinished(seen).in(console.language()));
        }
        return seen.progress() instanceof JobProgress.Ended ended
                ? ended.ending().exitCode()
                : ExitCode.TIMED_OUT.number();
    }
}
