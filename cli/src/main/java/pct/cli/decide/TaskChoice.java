package pct.cli.decide;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import pct.cli.run.RunProject;
import pct.executor.Planner;
import pct.executor.RunService;
import pct.executor.isolated.Decisions;
import pct.executor.journal.Run;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that choose among a run's tasks. */
final class TaskChoice {
    @Mixin
    RunProject project;

    @Option(names = "--task", paramLabel = "N", description = "Only the run's Nth task.")
    @Nullable
    Integer task;

    Decisions decisionsOn(Run run, RunService runs, Planner planner) {
        return runs.decisionsOn(run, project.matcher(planner), Optional.ofNullable(task));
    }
}
