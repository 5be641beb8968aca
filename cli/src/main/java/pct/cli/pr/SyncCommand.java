package pct.cli.pr;

import static java.util.stream.Collectors.toMap;

import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import pct.cli.print.JsonOption;
import pct.cli.run.FollowOptions;
import pct.cli.run.RunDriver;
import pct.cli.run.RunName;
import pct.cli.run.TaskChoice;
import pct.executor.Planner;
import pct.executor.RunService;
import pct.executor.journal.Run;
import pct.executor.report.Report;
import pct.executor.report.TaskReport;
import pct.executor.sync.PullRequests;
import pct.rules.error.ExitCode;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description = "Give a red CI, a conflict and new review comments to the agent; check, push and answer.",
        sortOptions = false)
final class SyncCommand implements Callable<Integer> {
    private final Planner planner;
    private final RunDriver driver;

    @Mixin
    RunName name;

    @Mixin
    TaskChoice tasks;

    @Mixin
    FollowOptions follow;

    @Option(names = "--detach", description = "Work in the background, and print the report as it stands.")
    boolean detach;

    @Mixin
    JsonOption json;

    SyncCommand(Planner planner, RunDriver driver) {
        this.planner = planner;
        this.driver = driver;
    }

    @Override
    public Integer call() {
        RunService runs = driver.runs();
        Optional<Duration> limit = follow.limit();
        try (Run run = name.open(runs)) {
            PullRequests requests = tasks.pullRequestsOf(run, runs, planner);
            Map<Integer, Integer> passes = requests.numbers().stream()
                    .collect(toMap(number -> number, number -> run.task(number).pass()));
            runs.sync(requests, limit);
            if (detach) {
                runs.detach(run);
                json.print(driver.console(), run.report());
                return ExitCode.OK.number();
            }
            Report report = driver.printing(json).work(run);
            // How a task had ended before is no failure of this command.
            boolean isWell = passes.entrySet().stream()
                    .allMatch(before -> report.tasks().get(before.getKey() - 1) instanceof TaskReport task
                            && !task.isStuckInReview()
                            && (task.succeeded() || run.task(before.getKey()).pass() == before.getValue()));
            return (isWell ? ExitCode.OK : ExitCode.TASK_FAILED).number();
        }
    }
}
