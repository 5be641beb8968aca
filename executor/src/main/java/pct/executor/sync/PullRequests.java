package pct.executor.sync;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pct.executor.journal.Repair;
import pct.executor.journal.ReportFiles;
import pct.executor.journal.Run;
import pct.executor.journal.TaskJournal;
import pct.executor.report.Placement;
import pct.executor.report.PullRequestLink;
import pct.executor.step.Services;
import pct.forge.api.Comment;
import pct.forge.api.Forge;
import pct.forge.api.PullRequest;
import pct.forge.http.Waits;
import pct.forge.text.ReviewRequests;
import pct.router.Plan;
import pct.router.Task;
import pct.router.Wish;
import pct.rules.error.ErrorKind;
import pct.rules.error.PctException;
import pct.rules.message.Message;
import pct.system.state.Ids;
import pct.workspace.project.Project;

/**
 * Shows, merges and closes a run's pull requests. Each is dealt with on its own, so one that fails stops no other.
 *
 * @param plan the run's, which is costly to read from its journal for each task
 * @param wanted chooses among the run's projects
 * @param task the number of the one task that is meant
 */
public record PullRequests(Run run, Plan plan, Services services, Predicate<Project> wanted, Optional<Integer> task) {
    /** Of the chosen tasks that have a pull request. It fails if none has. */
    public List<Integer> numbers() {
        List<Integer> numbers = chosen().stream()
                .filter(journal -> journal.pullRequest().isPresent())
                .map(TaskJournal::number)
                .toList();
        if (numbers.isEmpty()) {
            throw PctException.of(ErrorKind.REFUSED, "pr.none", Ids.handleOf(run.id()));
        }
        return numbers;
    }

    public StatusTable status() {
        StatusReader reader = reader();
        return table(StatusReader.inParallel(
                chosen(),
                journal -> row(journal, reader, status -> {
                    Optional<Message> note = status.request().isOpen()
                                    && (status.head() == PullRequestStatus.Head.SOMEONE_ELSES || status.isGreen())
                            ? againstMerging(journal, status, reader)
                            : Optional.empty();
                    return new Result(status, note, true);
                })));
    }

    public StatusTable close() {
        numbers();
        StatusReader reader = reader();
        return table(StatusReader.inParallel(
                chosen(),
                journal -> row(journal, reader, status -> {
                    PullRequest request = status.request().isOpen()
                            ? reader.writesTo(journal.pullRequest().orElseThrow())
                                    .close(status.request())
                            : status.request();
                    return new Result(status.with(request), Optional.empty(), true);
                })));
    }

    /** Those of one repository go one by one, and each after those that its task needs. */
    public StatusTable merge() {
        numbers();
        StatusReader reader = reader();
        List<TaskJournal> left = new ArrayList<>(chosen());
        Map<Integer, StatusTable.Row> rows = new TreeMap<>();
        while (!left.isEmpty()) {
            Set<String> repositories = new HashSet<>();
            Set<Integer> waiting = left.stream().map(TaskJournal::number).collect(toSet());
            List<TaskJournal> ready = left.stream()
                    .filter(journal -> neededBy(journal).noneMatch(waiting::contains)
                            && journal.pullRequest()
                                    .map(link -> repositories.add(link.repository()))
                                    .orElse(true))
                    .toList();
            StatusReader.inParallel(
                            ready, journal -> row(journal, reader, status -> merge(journal, status, reader, rows)))
                    .forEach(row -> rows.put(row.task(), row));
            left.removeAll(ready);
        }
        return table(rows.values().stream()
                .map(row -> row.link().isEmpty() ? row.undone() : row)
                .toList());
    }

    private record Result(PullRequestStatus status, Optional<Message> note, boolean isDone) {}

    private Result merge(
            TaskJournal journal, PullRequestStatus status, StatusReader reader, Map<Integer, StatusTable.Row> earlier) {
        if (status.request().state() == PullRequest.State.MERGED) {
            return new Result(status, Optional.empty(), true);
        }
        Optional<Message> objection = againstMerging(journal, status, reader)
                .or(() -> neededBy(journal)
                        .filter(number -> !isMerged(number, earlier, reader))
                        .findFirst()
                        .map(number -> Message.of("pr.needsOther", number)));
        if (objection.isPresent()) {
            return new Result(status, objection.map(why -> Message.of("pr.notMerged", why)), false);
        }
        PullRequest request =
                reader.writesTo(journal.pullRequest().orElseThrow()).merge(status.request());
        boolean isMerged = request.state() == PullRequest.State.MERGED;
        return new Result(
                status.with(request),
                isMerged ? Optional.empty() : Optional.of(Message.of("pr.mergeNotSeen")),
                isMerged);
    }

    private Optional<Message> againstMerging(TaskJournal journal, PullRequestStatus status, StatusReader reader) {
        return status.againstMerging().or(() -> againstTask(journal)).or(() -> unanswered(journal, status, reader));
    }

    private static Optional<Message> againstTask(TaskJournal journal) {
        if (journal.report().isEmpty()) {
            return Optional.of(Message.of("pr.taskAtWork"));
        }
        return journal.placement()
                .filter(it -> it.state() == Placement.State.UNDONE)
                .map(any -> Message.of("pr.undone"));
    }

    /** A reviewer may object in a plain comment. The user's own comments do not hold up the user's order. */
    private Optional<Message> unanswered(TaskJournal journal, PullRequestStatus status, StatusReader reader) {
        List<String> reviewers = services.config().forges().reviewers();
        if (reviewers.isEmpty()) {
            return Optional.empty();
        }
        Forge forge = reader.writesTo(status.link()).forge();
        String user = forge.user();
        Set<String> settled = Repair.settledComments(journal);
        return new ReviewRequests(user, reviewers, services.rules())
                .among(forge.comments(status.request())).stream()
                        .filter(comment -> !settled.contains(comment.id()))
                        .map(Comment::author)
                        .filter(author -> !author.equalsIgnoreCase(user)
                                && !status.reviews().approvedBy().contains(author))
                        .findFirst()
                        .map(author -> Message.of("pr.unanswered", author));
    }

    private boolean isMerged(int number, Map<Integer, StatusTable.Row> earlier, StatusReader reader) {
        TaskJournal journal = run.task(number);
        return journal.pullRequest().isEmpty()
                || (earlier.containsKey(number)
                        ? earlier.get(number).isDone()
                        : reader.read(journal).request().state() == PullRequest.State.MERGED);
    }

    private Stream<Integer> neededBy(TaskJournal journal) {
        List<Task> tasks = plan.tasks();
        List<String> needs = tasks.get(journal.number() - 1).listing().needs();
        return IntStream.rangeClosed(1, needs.isEmpty() ? 0 : tasks.size())
                .boxed()
                .filter(number -> tasks.get(number - 1)
                        .listing()
                        .id()
                        .filter(needs::contains)
                        .isPresent());
    }

    private StatusTable.Row row(TaskJournal journal, StatusReader reader, Function<PullRequestStatus, Result> action) {
        int number = journal.number();
        String project = plan.tasks().get(number - 1).target().name();
        Optional<PullRequestLink> link = journal.pullRequest();
        if (link.isEmpty()) {
            Message why = journal.report()
                    .map(report -> Message.of("pr.taskEnded", report.outcome().in(plan.language())))
                    .orElse(Message.of("pr.taskAtWork"));
            return new StatusTable.Row(number, project, link, Optional.empty(), Optional.of(why), true);
        }
        Optional<PullRequestStatus> seen = Optional.empty();
        try {
            PullRequestStatus status = reader.read(journal);
            seen = Optional.of(status);
            Result result = action.apply(status);
            PullRequestLink now = result.status().seenLink();
            return new StatusTable.Row(
                    number,
                    project,
                    Optional.of(status.isGreen() ? now.noting(Optional.empty(), now.remark()) : now),
                    Optional.of(result.status()),
                    result.note(),
                    result.isDone());
        } catch (PctException problem) {
            return new StatusTable.Row(
                    number,
                    project,
                    seen.map(PullRequestStatus::seenLink).or(() -> link),
                    seen,
                    Optional.of(problem.message()),
                    false);
        }
    }

    /** The report learns what was seen, unless a runner has the run. */
    private StatusTable table(List<StatusTable.Row> rows) {
        if (rows.isEmpty()) {
            throw PctException.of(ErrorKind.REFUSED, "pr.none", Ids.handleOf(run.id()));
        }
        if (run.claim()) {
            ReportFiles files = new ReportFiles(services.redactor());
            boolean hasNews = false;
            for (StatusTable.Row row : rows) {
                TaskJournal journal = run.task(row.task());
                // A runner may have come and pushed meanwhile.
                boolean isCurrent = row.link()
                        .map(PullRequestLink::commit)
                        .equals(journal.pullRequest().map(PullRequestLink::commit));
                hasNews |= row.status().isPresent()
                        && isCurrent
                        && journal.report().isPresent()
                        && files.note(journal, row.link().orElseThrow());
            }
            if (hasNews) {
                files.save(run);
            }
            run.close();
        }
        return new StatusTable(run.id(), plan.language(), rows);
    }

    /** Those that have a pull request, or were to have one. */
    private List<TaskJournal> chosen() {
        List<Task> tasks = plan.tasks();
        task.filter(number -> number < 1 || number > tasks.size()).ifPresent(number -> {
            throw PctException.badInput("pr.noSuchTask", number, tasks.size());
        });
        return run.tasks()
                .filter(journal -> task.orElse(journal.number()) == journal.number())
                .filter(journal -> run.projectOf(journal.number(), services.home())
                        .filter(wanted)
                        .isPresent())
                .filter(journal -> journal.pullRequest().isPresent()
                        || tasks.get(journal.number() - 1).intent().asks(Wish.PULL_REQUEST))
                .toList();
    }

    private StatusReader reader() {
        return new StatusReader(
                run, services, Waits.brief(services.time(), services.config().waitLimits()));
    }
}
