package pct.cli.print;

import pct.cli.Wiring;
import pct.executor.report.RunListener;
import pct.system.process.ScreenSize;

/** Shows a run's progress on standard error, until it is closed. */
public sealed interface ProgressView extends RunListener, AutoCloseable permits ProgressLines, LiveTable {
    /** A table on a terminal that can redraw, and otherwise lines. */
    static ProgressView open(Wiring wiring) {
        return wiring.environment()
                .get("TERM")
                .filter(term -> !term.equals("dumb") && wiring.calledAs().errorsAreSeen())
                .flatMap(term -> ScreenSize.of(wiring.environment()))
                .<ProgressView>map(size -> new LiveTable(wiring, size))
                .orElseGet(() -> new ProgressLines(wiring.console()));
    }

    @Override
    void close();
}
