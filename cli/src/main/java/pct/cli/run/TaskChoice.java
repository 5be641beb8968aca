package pct.cli.run;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import pct.executor.Planner;
import pct.executor.RunService;
import pct.executor.isolated.Decisions;
import pct.executor.journal.Run;
import pct.executor.sync.PullRequests;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that choose among a run's tasks. */
public final class TaskChoice {
    @Mixin
    RunProject project;

    @Option(names = "--task", paramLabel = "N", description = "Only the run's Nth task.")
    @Nullable
    Integer task;

    public PullRequests pullRequestsOf(Run run, RunService runs, Planner planner) {
        return runs.pullRequestsOf(run, project.matcher(planner), Optional.ofNullable(task));
    }

    /** The number of the one task that a reply is for. */
    public int forReply(Run run, RunService runs, Planner planner) {
        return runs.repliesTo(run).choose(project.matcher(planner), Optional.ofNullable(task));
    }

    public Decisions decisionsOn(Run run, RunService runs, Planner planner) {
        return runs.decisionsOn(run, project.matcher(planner), Optional.ofNullable(task));
    }
}
