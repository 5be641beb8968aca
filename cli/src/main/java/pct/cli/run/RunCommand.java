package pct.cli.run;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import pct.cli.call.MessageText;
import pct.cli.print.Console;
import pct.executor.Planner;
import pct.router.Gate;
import pct.system.state.Ids;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Split a message by project, and have an agent do each part until the project's check passes.",
        sortOptions = false)
public final class RunCommand implements Callable<Integer> {
    private final Planner planner;
    private final RunDriver driver;
    private final Console console;

    @Parameters(paramLabel = "MESSAGE", description = "What to do, and where. A dash reads it from standard input.")
    List<String> words = new ArrayList<>();

    @Option(names = "--dry-run", description = "Show the plan and run nothing.")
    boolean dryRun;

    @Mixin
    WorkOptions options;

    public RunCommand(Planner planner, RunDriver driver, Console console) {
        this.planner = planner;
        this.driver = driver;
        this.console = console;
    }

    @Override
    public Integer call() {
        options.requireValid();
        String message = MessageText.of(String.join(" ", words), console);
        PlanRunner runner =
                new PlanRunner(driver, planner.router().route(message, Gate.DIRECT, options.project()), options);
        if (!dryRun) {
            return runner.replyToLastChange(planner).orElseGet(runner::run);
        }
        runner.lastChange(planner)
                .ifPresent(last -> console.inform(console.say("reply.wouldGoOn", Ids.handleOf(last.runId()))));
        return runner.preview();
    }
}
