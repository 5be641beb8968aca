package pct.executor.report;

import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import pct.agents.turn.Usage;
import pct.router.Plan;
import pct.system.state.Ids;

/** The current state of a run, with its tasks in the plan's order. */
public record Report(String runId, Instant createdAt, Plan plan, State state, List<TaskState> tasks) {
    public enum State {
        RUNNING,
        FINISHED,
        CANCELLED,
        /** Its runner died before the end. */
        INTERRUPTED;

        public boolean hasEnded() {
            return this == FINISHED || this == CANCELLED;
        }

        /** The name in JSON. */
        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public boolean isSuccess() {
        return state == State.FINISHED && successes() == tasks.size();
    }

    public long successes() {
        return ended().filter(task -> task.markedAs().isSuccess()).count();
    }

    /** The end of its id, which commands take too. */
    public String handle() {
        return Ids.handleOf(runId);
    }

    /** How many tasks wait for the user's answer or review. */
    public long waiting() {
        return ended().filter(task -> task.awaitsUser() || task.isStuckInReview())
                .count();
    }

    /** Of all tasks, as far as their agents count tokens. */
    public Optional<Usage> usage() {
        return ended().flatMap(task -> task.work().flatMap(Work::usage).stream())
                .reduce(Usage::plus);
    }

    /** Of the tasks that have ended. */
    public List<PullRequestLink> pullRequests() {
        return ended().flatMap(task -> task.pullRequest().stream()).toList();
    }

    private Stream<TaskReport> ended() {
        return tasks.stream().filter(TaskReport.class::isInstance).map(TaskReport.class::cast);
    }

    public Report as(State other) {
        return new Report(runId, createdAt, plan, other, tasks);
    }
}
