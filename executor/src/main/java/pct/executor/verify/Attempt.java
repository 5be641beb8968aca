package pct.executor.verify;

import java.util.List;
import java.util.Optional;
import pct.agents.turn.Closing;
import pct.checks.CheckRun;
import pct.executor.report.Changes;
import pct.executor.report.Verdict;
import pct.system.process.Ending;

/**
 * What one attempt produced, for the {@link Judge}.
 *
 * @param closing how the agent's last message leaves the task
 * @param changes of all attempts so far
 */
public record Attempt(
        int number,
        Optional<AgentRun> agent,
        Optional<Closing> closing,
        Optional<Objection> objection,
        Optional<Evidence> evidence,
        Changes changes) {
    /** One that got nowhere. */
    public Attempt(int number, Changes changes) {
        this(number, Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty(), changes);
    }

    public Optional<CheckRun> check() {
        return evidence.map(Evidence::run);
    }

    public Attempt with(Evidence more) {
        return new Attempt(number, agent, closing, objection, Optional.of(more), changes);
    }

    /** The agent's message, if it closes in this way. */
    public Optional<String> closedWith(Closing.Kind kind) {
        return closing.filter(end -> end.kind() == kind).map(Closing::text);
    }

    /** How the step that decides the exit code ended. That is the agent's where the check's failure does not count. */
    public Optional<Ending> decidingEnding(Verdict verdict) {
        return check().filter(
                        run -> !verdict.outcome().isSuccess() || run.ending().exitCode() == 0 || agent.isEmpty())
                .map(CheckRun::ending)
                .or(() -> agent.map(AgentRun::ending));
    }

    /** The output of the step that went wrong, if one did. */
    public List<String> failedOutput() {
        return evidence.flatMap(Evidence::failedInstall)
                .map(InstallRun::output)
                .or(() -> check().filter(CheckRun::failed).map(CheckRun::failedOutput))
                .or(() -> objection.map(Objection::output))
                .or(() -> agent.filter(run -> !run.finished())
                        .map(run -> run.log().ends()))
                .orElse(List.of());
    }
}
