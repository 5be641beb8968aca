package pct.executor.verify;

import java.util.List;
import java.util.Optional;
import pct.executor.check.CheckRun;
import pct.executor.report.Changes;
import pct.executor.report.Outcome;
import pct.executor.report.Verdict;
import pct.system.process.Ending;

/**
 * What one attempt produced, for the {@link Judge}.
 *
 * @param changes of all attempts so far
 */
public record Attempt(
        int number,
        Optional<AgentRun> agent,
        Optional<Objection> objection,
        Optional<CheckRun> check,
        Changes changes) {
    public Attempt(int number, Optional<AgentRun> agent, Optional<CheckRun> check, Changes changes) {
        this(number, agent, Optional.empty(), check, changes);
    }

    /**
     * How the step that decides the exit code ended. Uses the agent's exit code when the check found no tests, unless
     * that is why the attempt failed.
     */
    public Optional<Ending> decidingEnding(Verdict verdict) {
        return check.filter(run -> run.result() != CheckRun.Result.NOTHING_RAN
                        || verdict.outcome() == Outcome.FAILED
                        || agent.isEmpty())
                .map(CheckRun::ending)
                .or(() -> agent.map(AgentRun::ending));
    }

    /** The output of the step that went wrong, if one did. */
    public List<String> failedOutput() {
        return check.filter(run -> run.result() == CheckRun.Result.FAILED)
                .map(CheckRun::output)
                .or(() -> objection.map(Objection::output))
                .or(() -> agent.filter(run -> !run.finished())
                        .map(run -> run.log().ends()))
                .orElse(List.of());
    }
}
