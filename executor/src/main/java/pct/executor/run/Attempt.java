package pct.executor.run;

import java.util.List;
import java.util.Optional;
import pct.executor.check.CheckRun;
import pct.executor.report.Changes;
import pct.executor.terminal.Ending;

/**
 * The evidence of one attempt.
 *
 * @param changes of all attempts so far
 */
record Attempt(int number, Optional<AgentRun> agent, Optional<CheckRun> check, Changes changes) {
    /** How its last step ended. */
    Optional<Ending> ending() {
        return check.map(CheckRun::ending).or(() -> agent.map(AgentRun::ending));
    }

    /** The output of the step that went wrong, if one did. */
    List<String> failedOutput() {
        return check.filter(run -> run.result() == CheckRun.Result.FAILED)
                .map(CheckRun::output)
                .or(() -> agent.filter(run -> !run.finished()).map(AgentRun::output))
                .orElse(List.of());
    }
}
