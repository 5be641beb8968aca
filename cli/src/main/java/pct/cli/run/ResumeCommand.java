package pct.cli.run;

import java.util.concurrent.Callable;
import pct.cli.Wiring;
import pct.cli.print.JsonOption;
import pct.executor.journal.Run;
import pct.executor.report.Outcome;
import pct.executor.report.Report;
import pct.rules.error.ExitCode;
import pct.rules.error.PctException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Go on with an interrupted or cancelled run. No finished task is repeated.", sortOptions = false)
public final class ResumeCommand implements Callable<Integer> {
    static final String AS_RUNNER = "--as-runner";

    private final Wiring wiring;

    @Mixin
    RunName name;

    @Option(names = "--failed", description = "Also run again each task that did not succeed.")
    boolean failed;

    @Option(names = "--detach", description = "Go on in the background, and print the report as it stands.")
    boolean detach;

    /** For the process to which a claimant hands the run. */
    @Option(names = AS_RUNNER, hidden = true)
    boolean asRunner;

    @Mixin
    JsonOption json;

    public ResumeCommand(Wiring wiring) {
        this.wiring = wiring;
    }

    @Override
    public Integer call() {
        try (Run run = name.open(wiring)) {
            RunDriver driver = RunDriver.printing(wiring, json);
            if (!asRunner && !reopen(run, failed, wiring)) {
                wiring.console()
                        .note("pct: nothing is left to do"
                                + (run.report().isSuccess() ? "." : "; --failed runs the unsuccessful tasks again."));
                return RunDriver.exitCode(driver.show(run));
            }
            if (!detach) {
                return RunDriver.exitCode(driver.work(run));
            }
            driver.detach(run);
            driver.show(run);
            return ExitCode.OK.number();
        }
    }

    /** Claims a run, and returns whether anything is left to do in it. */
    static boolean reopen(Run run, boolean failed, Wiring wiring) {
        if (!run.claim()) {
            throw PctException.badInputText(
                    "The run %1$s is running. `pct wait %1$s` waits for its report.".formatted(run.id()));
        }
        wiring.executor().requireResumable(run);
        boolean cancelled = run.state() == Report.State.CANCELLED;
        return run.reopen(task -> failed ? !task.succeeded() : cancelled && task.outcome() == Outcome.CANCELLED);
    }
}
