package pct.executor.report;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import pct.agents.turn.Usage;
import pct.checks.results.TestCounts;
import pct.system.log.Lines;
import pct.system.secret.Redactor;

/**
 * What was done for a task that got as far as running something.
 *
 * @param agent the one that took the last turn
 * @param check the check that was chosen for the task
 * @param checkExitCode absent if the last attempt did not reach the check
 * @param checked absent then too, and in a journal of format 1
 * @param log a file with the whole output of every step
 */
public record Work(
        String session,
        Optional<String> agent,
        List<HandOver> handOvers,
        Optional<SecondOpinion> review,
        int attempts,
        int maxAttempts,
        String lastCommand,
        Optional<Integer> finalExitCode,
        Optional<String> check,
        Optional<Integer> checkExitCode,
        Optional<Checked> checked,
        Changes changes,
        Optional<Pushed> pushed,
        Optional<String> answer,
        Optional<Usage> usage,
        List<String> errorLines,
        List<String> recentOutput,
        Path log) {
    /** A journal of format 1 has no list of hand-overs. */
    public Work {
        handOvers = requireNonNullElse(handOvers, List.of());
    }

    public Optional<TestCounts> tests() {
        return checked.flatMap(Checked::tests);
    }

    /** The same work after a further message of the agent's. */
    public Work with(Optional<String> otherAnswer, Optional<Usage> otherUsage) {
        return new Work(
                session,
                agent,
                handOvers,
                review,
                attempts,
                maxAttempts,
                lastCommand,
                finalExitCode,
                check,
                checkExitCode,
                checked,
                changes,
                pushed,
                otherAnswer,
                otherUsage,
                errorLines,
                recentOutput,
                log);
    }

    /** The same work, where another machine has made and pushed the change. */
    public Work with(Changes otherChanges, Optional<Pushed> otherPushed) {
        return new Work(
                session,
                agent,
                handOvers,
                review,
                attempts,
                maxAttempts,
                lastCommand,
                finalExitCode,
                check,
                checkExitCode,
                checked,
                otherChanges,
                otherPushed,
                answer,
                usage,
                errorLines,
                recentOutput,
                log);
    }

    /** The same work, with at most this many files, and a shorter answer and output. */
    public Work abridged(int files, int chars) {
        Changes fewer = new Changes(
                changes.files().stream().limit(files).toList(),
                List.of(),
                List.of(),
                changes.commits(),
                List.of(),
                changes.gitChanged(),
                Optional.empty(),
                changes.stranded());
        return new Work(
                session,
                agent,
                handOvers,
                review,
                attempts,
                maxAttempts,
                lastCommand,
                finalExitCode,
                check,
                checkExitCode,
                checked,
                changes.files().size() > files ? fewer : changes,
                pushed,
                answer.map(text -> Lines.shorten(text, chars)),
                usage,
                errorLines.stream().map(Lines::oneLine).toList(),
                recentOutput.stream().map(Lines::oneLine).toList(),
                log);
    }

    Work redacted(Redactor redactor) {
        return new Work(
                session,
                agent,
                handOvers.stream()
                        .map(it -> new HandOver(it.from(), it.to(), redactor.text(it.reason())))
                        .toList(),
                review.map(it -> new SecondOpinion(it.agent(), it.approves(), it.rounds(), redactor.text(it.text()))),
                attempts,
                maxAttempts,
                redactor.text(lastCommand),
                finalExitCode,
                check.map(redactor::text),
                checkExitCode,
                checked.map(it -> it.redacted(redactor)),
                changes,
                pushed,
                answer.map(redactor::text),
                usage,
                errorLines.stream().map(redactor::text).toList(),
                redactor.text(String.join("\n", recentOutput)).lines().toList(),
                log);
    }
}
