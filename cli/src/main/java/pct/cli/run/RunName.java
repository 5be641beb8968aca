package pct.cli.run;

import pct.executor.RunService;
import pct.executor.journal.Run;
import picocli.CommandLine.Parameters;

/** The argument with which a command names a run. */
public final class RunName {
    @Parameters(index = "0", paramLabel = "RUN", description = "The run's id, the start or the end of it, or `last`.")
    String name = "";

    public Run open(RunService runs) {
        return runs.find(name);
    }
}
