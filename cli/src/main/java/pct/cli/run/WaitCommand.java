package pct.cli.run;

import java.time.Duration;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import pct.cli.call.OptionValues;
import pct.cli.print.JsonOption;
import pct.executor.RunService;
import pct.executor.journal.Run;
import pct.executor.report.Report;
import pct.rules.config.Quantities;
import pct.rules.error.ExitCode;
import pct.system.waiting.FolderWatch;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Wait until a run ends or is interrupted, and print its report.", sortOptions = false)
public final class WaitCommand implements Callable<Integer> {
    private final RunService runs;
    private final RunDriver driver;

    @Mixin
    RunName name;

    @Option(
            names = "--timeout",
            paramLabel = "TIME",
            description = "Give up after this long, with exit code 124. The run goes on.")
    @Nullable
    String timeout;

    @Mixin
    JsonOption json;

    public WaitCommand(RunService runs, RunDriver driver) {
        this.runs = runs;
        this.driver = driver;
    }

    @Override
    public Integer call() {
        Duration limit =
                OptionValues.convert("--timeout", timeout, Quantities::duration).orElse(FolderWatch.NO_LIMIT);
        try (Run run = name.open(runs)) {
            Report report = driver.printing(json).follow(run, limit);
            return report.state() == Report.State.RUNNING ? ExitCode.TIMED_OUT.number() : RunDriver.exitCode(report);
        }
    }
}
