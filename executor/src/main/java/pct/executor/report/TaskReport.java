package pct.executor.report;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import pct.router.Task;
import pct.router.TaskKind;
import pct.rules.error.ExitCode;
import pct.system.secret.Redactor;

/**
 * How one task ended.
 *
 * @param reason one or two sentences in the message's language, with the remedy where there is one
 * @param placement absent for a task that worked in place, or not at all
 * @param host the worker that has run it, on a cluster
 * @param file where this report is kept as JSON
 */
public record TaskReport(
        Task task,
        Outcome outcome,
        String reason,
        List<String> warnings,
        Optional<Work> work,
        Optional<Placement> placement,
        Optional<PullRequestLink> pullRequest,
        Duration duration,
        Path file,
        Optional<String> host)
        implements TaskState {

    public int attempts() {
        return work.map(Work::attempts).orElse(0);
    }

    /** The agent's whole message, if that asks for an answer. */
    public Optional<String> question() {
        return work.flatMap(Work::answer).filter(any -> outcome == Outcome.NEEDS_INPUT);
    }

    /** Rejecting a task withdraws its question. */
    public boolean awaitsAnswer() {
        return outcome == Outcome.NEEDS_INPUT
                && placement
                        .filter(it -> it.state() == Placement.State.REJECTED || it.state() == Placement.State.CONTINUED)
                        .isEmpty();
    }

    /** Whether it waits for an answer or a review. */
    public boolean awaitsUser() {
        return awaitsAnswer() || (outcome == Outcome.NEEDS_REVIEW && (isHeld() || isApplied()));
    }

    public Optional<Integer> finalExitCode() {
        return work.flatMap(Work::finalExitCode);
    }

    /** 0 for a success; else the agent's or the check's code, or 8 when that is 0. */
    public int exitCode() {
        return outcome.isSuccess()
                ? ExitCode.OK.number()
                : finalExitCode().filter(code -> code != 0).orElse(ExitCode.TASK_FAILED.number());
    }

    public TaskReport redacted(Redactor redactor) {
        return new TaskReport(
                task.mapText(redactor::text),
                outcome,
                redactor.text(reason),
                warnings.stream().map(redactor::text).toList(),
                work.map(done -> done.redacted(redactor)),
                placement,
                pullRequest,
                duration,
                file,
                host);
    }

    public TaskReport with(Placement other) {
        return new TaskReport(
                task, outcome, reason, warnings, work, Optional.of(other), pullRequest, duration, file, host);
    }

    public TaskReport with(PullRequestLink link) {
        return new TaskReport(
                task, outcome, reason, warnings, work, placement, Optional.of(link), duration, file, host);
    }

    public TaskReport warning(String more) {
        return new TaskReport(
                task,
                outcome,
                reason,
                Stream.concat(warnings.stream(), Stream.of(more)).distinct().toList(),
                work,
                placement,
                pullRequest,
                duration,
                file,
                host);
    }

    public TaskReport on(Optional<String> otherHost) {
        return new TaskReport(task, outcome, reason, warnings, work, placement, pullRequest, duration, file, otherHost);
    }

    /** Whether this pass was only to answer, and so has left the work as it was. */
    public boolean wasQuestion() {
        return task.intent().kind() == TaskKind.READ_ONLY;
    }

    /** Whether repairs of its pull request have stopped before that was green. */
    public boolean isStuckInReview() {
        return pullRequest.flatMap(PullRequestLink::problem).isPresent();
    }

    /** The outcome whose mark it gets. A success whose pull request is stuck waits for the user. */
    public Outcome markedAs() {
        return succeeded() && isStuckInReview() ? Outcome.NEEDS_REVIEW : outcome;
    }

    /** Its own warnings, and those about its pull request. */
    public List<String> allWarnings() {
        return Stream.concat(warnings.stream(), pullRequest.stream().flatMap(link -> link.notes().stream()))
                .toList();
    }

    public boolean isHeld() {
        return placement.filter(it -> it.state() == Placement.State.HELD).isPresent();
    }

    /** Whether the task's change is in the user's project. One that was made in place always is. */
    public boolean isApplied() {
        return placement
                .map(it -> it.state() == Placement.State.APPLIED)
                .orElseGet(() -> work.filter(done -> !done.changes().isEmpty()).isPresent());
    }
}
