package pct.cli;

import static java.util.function.Predicate.not;

import java.time.Duration;
import java.util.Optional;
import pct.executor.desk.Desk;
import pct.executor.history.Entry;
import pct.executor.history.Look;
import pct.executor.terminal.Progress;
import pct.rules.config.Quantities;
import pct.rules.error.ExitCode;

/** How {@code send} and {@code codex-exec} end: at once, or with the output and the exit code of what they started. */
record Awaiting(Wiring wiring, Desk desk, boolean json) {
    /** Zero means no wait. */
    static Optional<Duration> limit(String name, String text) {
        return OptionValues.convert(name, text, Quantities::durationOrZero).filter(not(Duration::isZero));
    }

    /** Returns the exit code. */
    int finish(Optional<Entry> entry, Optional<Duration> limit) {
        Optional<Progress> awaited = entry.flatMap(it -> limit.map(it.job()::await));
        if (awaited.isEmpty() && !json) {
            return ExitCode.OK.number();
        }
        Look look = desk.look(entry.map(Entry::id));
        if (json) {
            wiring.console()
                    .result(look.json().put("recentOutput", String.join("\n", look.lastWholeLines(ReadCommand.LINES))));
        }
        return awaited.isEmpty() ? ExitCode.OK.number() : report(look.seen().orElseThrow(), look);
    }

    private int report(Look.Seen seen, Look look) {
        Console console = wiring.console();
        if (!json) {
            console.results(seen.entry().job().log()::forEachLine);
            wiring.calledAs().exitMarker(look).ifPresent(console::result);
        }
        if (seen.progress().exitCode().isEmpty()) {
            console.note("pct: " + TerminalText.unfinished(seen));
        }
        return seen.progress() instanceof Progress.Ended ended
                ? ended.ending().exitCode()
                : ExitCode.TIMED_OUT.number();
    }
}
