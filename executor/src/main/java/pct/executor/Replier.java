package pct.executor;

import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.joining;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import pct.executor.journal.Replies;
import pct.executor.journal.Run;
import pct.executor.journal.Runs;
import pct.executor.report.Placement;
import pct.executor.report.Report;
import pct.executor.report.RunListener;
import pct.executor.report.TaskReport;
import pct.executor.report.TaskState;
import pct.router.Intent;
import pct.router.Wish;
import pct.router.followup.FollowUp;
import pct.rules.Rules;
import pct.rules.Section;
import pct.rules.error.ErrorKind;
import pct.rules.error.PctException;
import pct.system.log.Lines;
import pct.system.secret.Redactor;
import pct.system.state.Ids;
import pct.system.state.Lock;
import pct.workspace.project.Project;

/** Gives a user's reply to one of a run's tasks. */
public record Replier(Run run, Runs runs, Rules rules, Redactor redactor) {
    private static final Duration LEAVING_LIMIT = Duration.ofSeconds(30);

    private static final int MAX_CHOICES = 20;

    public enum Result {
        /** The run's runner takes it up. */
        PASSED_ON,
        /** The run is claimed, and waits for a runner. */
        CLAIMED,
        /** Its message id has been seen before. */
        REPEATED
    }

    /** The number of the one task that is meant: among several, the only one that has asked, is at work or has not succeeded. */
    public int choose(Predicate<Project> project, Optional<Integer> number) {
        List<TaskState> tasks = run.report().tasks();
        List<Integer> fitting = IntStream.rangeClosed(1, tasks.size())
                .boxed()
                .filter(each -> number.orElse(each).equals(each))
                .filter(each -> run.projectOf(each, runs.home()).filter(project).isPresent())
                .toList();
        List<Predicate<TaskState>> preferences = List.of(
                task -> task instanceof TaskReport ended && ended.awaitsAnswer(),
                task -> task instanceof TaskState.Open open && open.started().isPresent(),
                task -> task instanceof TaskReport ended
                        && !ended.succeeded()
                        && ended.work().isPresent());
        List<Integer> likely = preferences.stream()
                .map(preference -> fitting.stream()
                        .filter(each -> preference.test(tasks.get(each - 1)))
                        .toList())
                .filter(not(List::isEmpty))
                .findFirst()
                .orElse(fitting);
        if (likely.size() != 1) {
            String choices = (likely.isEmpty()
                            ? IntStream.rangeClosed(1, tasks.size()).boxed()
                            : likely.stream())
                    .limit(MAX_CHOICES)
                    .map(each -> each + " ("
                            + Lines.oneLine(tasks.get(each - 1).task().target().name()) + ")")
                    .collect(joining(", "));
            throw PctException.badInput(
                    likely.isEmpty() ? "reply.noSuchTask" : "reply.whichTask", Ids.handleOf(run.id()), choices);
        }
        return likely.get(0);
    }

    /** {@code addFiles} is given the run's folder before the reply counts. */
    public Result give(int number, FollowUp reply, Optional<String> messageId, Consumer<Path> addFiles) {
        if (messageId.flatMap(runs::runOfMessage).isPresent()) {
            return Result.REPEATED;
        }
        requireRepliable(number);
        if (run.server().isPresent() && !redactor.text(reply.text()).equals(reply.text())) {
            throw PctException.badInput("cluster.secret", number);
        }
        if (run.task(number).pullRequest().isPresent()
                && rules.finds(Section.PULL_REQUEST_ORDERS, reply.text().strip())) {
            throw PctException.of(ErrorKind.REFUSED, "pr.notAReply", Ids.handleOf(run.id()));
        }
        requireSomethingToCommit(number, reply);
        for (int tries = 0; tries < 2; tries++) {
            try (Lock replies = run.lockReplies()) {
                boolean hasRunner = run.state() == Report.State.RUNNING;
                if (hasRunner ? Files.notExists(run.cancelFile()) : run.claim()) {
                    if (messageId.filter(id -> !runs.noteMessage(id, run)).isPresent()) {
                        return Result.REPEATED;
                    }
                    addFiles.accept(run.folder());
                    if (!hasRunner) {
                        run.reopen();
                    }
                    new Replies(run.task(number)).add(reply);
                    if (!hasRunner) {
                        run.takeUpReplies();
                    }
                    return hasRunner ? Result.PASSED_ON : Result.CLAIMED;
                }
            }
            // Its runner is winding up.
            run.follow(LEAVING_LIMIT, RunListener.NONE);
        }
        throw PctException.of(ErrorKind.REFUSED, "run.stillRunning", run.id());
    }

    /** It would otherwise succeed, and seem to have committed the user's own edits. */
    private void requireSomethingToCommit(int number, FollowUp reply) {
        Intent intent = reply.intent();
        boolean onlyCommits = reply.kind() == FollowUp.Kind.DELIVER
                && !intent.asks(Wish.PUSH)
                && intent.branch().isEmpty();
        if (onlyCommits
                && run.task(number)
                        .report()
                        .flatMap(TaskReport::placement)
                        .filter(it -> it.state() == Placement.State.APPLIED
                                && !it.commits().isEmpty())
                        .isPresent()) {
            throw PctException.of(ErrorKind.REFUSED, "reply.alreadyCommitted", Ids.handleOf(run.id()));
        }
    }

    private void requireRepliable(int number) {
        if (run.request().exec().isPresent()) {
            throw PctException.of(ErrorKind.REFUSED, "reply.singleRun", run.id());
        }
        if (run.task(number)
                .placement()
                .filter(it -> it.state() == Placement.State.CONTINUED)
                .isPresent()) {
            throw PctException.of(ErrorKind.REFUSED, "reply.continued", run.id());
        }
    }
}
