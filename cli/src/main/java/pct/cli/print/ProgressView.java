package pct.cli.print;

import pct.executor.report.RunListener;
import pct.rules.config.Environment;
import pct.system.process.ScreenSize;

/** Shows a run's progress on standard error, until it is closed. */
public sealed interface ProgressView extends RunListener, AutoCloseable permits ProgressLines, LiveTable {
    /** A table on a terminal that can redraw, and otherwise lines. */
    static ProgressView open(Console console, Environment environment, boolean onTerminal) {
        return environment
                .get("TERM")
                .filter(term -> !term.equals("dumb") && onTerminal)
                .flatMap(term -> ScreenSize.of(environment))
                .<ProgressView>map(size -> new LiveTable(console, environment, size))
                .orElseGet(() -> new ProgressLines(console));
    }

    @Override
    void close();
}
