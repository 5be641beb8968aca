package pct.cli.run;

import java.time.Duration;
import pct.cli.Wiring;
import pct.cli.print.JsonOption;
import pct.executor.journal.Run;
import pct.executor.report.RunListener;
import pct.rules.error.ErrorKind;
import pct.rules.error.PctException;
import pct.system.state.PrivateFiles;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        description = "Stop a run's agent and leave its remaining tasks undone. The files stay as they are.",
        sortOptions = false)
public final class CancelCommand implements Runnable {
    private static final Duration WIND_UP = Duration.ofSeconds(60);

    private final Wiring wiring;

    @Mixin
    RunName name;

    @Mixin
    JsonOption json;

    public CancelCommand(Wiring wiring) {
        this.wiring = wiring;
    }

    @Override
    public void run() {
        try (Run run = name.open(wiring)) {
            RunDriver driver = RunDriver.printing(wiring, json);
            if (run.state().hasEnded()) {
                wiring.console().note("pct: the run had already ended.");
            } else {
                PrivateFiles.write(run.cancelFile(), "");
                if (!run.follow(WIND_UP, RunListener.NONE)) {
                    throw PctException.of(
                            ErrorKind.STILL_RUNNING,
                            "error.text",
                            "The run has been told to stop, and has not yet. `pct wait " + run.id()
                                    + "` waits for it.");
                }
            }
            // With no runner to heed the request, this process has to wind the run up.
            if (run.claim() && !run.state().hasEnded()) {
                driver.work(run);
            } else {
                driver.show(run);
            }
        }
    }
}
