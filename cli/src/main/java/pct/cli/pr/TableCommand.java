package pct.cli.pr;

import java.util.concurrent.Callable;
import java.util.function.Function;
import pct.cli.print.JsonOption;
import pct.cli.run.RunDriver;
import pct.cli.run.RunName;
import pct.cli.run.TaskChoice;
import pct.executor.Planner;
import pct.executor.journal.Run;
import pct.executor.sync.PullRequests;
import pct.executor.sync.StatusTable;
import pct.rules.error.ExitCode;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** A command that does something to each of a run's pull requests, and prints how they stand afterwards. */
@Command(sortOptions = false)
final class TableCommand implements Callable<Integer> {
    private final Planner planner;
    private final RunDriver driver;
    private final Function<PullRequests, StatusTable> action;

    @Mixin
    RunName name;

    @Mixin
    TaskChoice tasks;

    @Mixin
    JsonOption json;

    TableCommand(Planner planner, RunDriver driver, Function<PullRequests, StatusTable> action) {
        this.planner = planner;
        this.driver = driver;
        this.action = action;
    }

    @Override
    public Integer call() {
        try (Run run = name.open(driver.runs())) {
            StatusTable table = action.apply(tasks.pullRequestsOf(run, driver.runs(), planner));
            json.print(driver.console(), table.json(), table.text());
            return (table.isSuccess() ? ExitCode.OK : ExitCode.TASK_FAILED).number();
        }
    }
}
