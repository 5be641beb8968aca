package pct.cli.run;

import java.util.concurrent.Callable;
import pct.cli.print.Console;
import pct.cli.print.JsonOption;
import pct.executor.RunService;
import pct.executor.journal.Run;
import pct.rules.error.ExitCode;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Go on with an interrupted or cancelled run. No finished task is repeated.", sortOptions = false)
public final class ResumeCommand implements Callable<Integer> {

    private final RunService runs;
    private final RunDriver driver;
    private final Console console;

    @Mixin
    RunName name;

    @Option(names = "--failed", description = "Also run again each task that did not succeed.")
    boolean failed;

    @Option(names = "--detach", description = "Go on in the background, and print the report as it stands.")
    boolean detach;

    @Mixin
    TokenOptions tokens;

    /** Given to the background process that takes over a claimed run. */
    @Option(names = RunService.AS_RUNNER, hidden = true)
    boolean asRunner;

    @Mixin
    JsonOption json;

    public ResumeCommand(RunService runs, RunDriver driver, Console console) {
        this.runs = runs;
        this.driver = driver;
        this.console = console;
    }

    @Override
    public Integer call() {
        // Which tasks of a cluster's run have failed is known only once it is up to date.
        try (Run run = failed ? name.open(runs) : runs.runs().find(name.name)) {
            RunDriver printing = driver.printing(json);
            if (!asRunner && !runs.resume(run, failed, tokens.limits())) {
                console.inform(
                        console.say(run.report().isSuccess() ? "run.nothingLeft" : "run.nothingLeftButFailures"));
                return RunDriver.exitCode(printing.show(run));
            }
            if (!detach) {
                return RunDriver.exitCode(printing.work(run));
            }
            runs.detach(run);
            printing.show(run);
            return ExitCode.OK.number();
        }
    }
}
