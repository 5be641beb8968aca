package pct.executor.sync;

import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import pct.executor.journal.Repair;
import pct.executor.journal.SyncOrder;
import pct.executor.journal.TaskJournal;
import pct.executor.pullrequest.LocalBranch;
import pct.executor.report.Outcome;
import pct.executor.report.Placement;
import pct.executor.report.ReportText;
import pct.executor.report.TaskReport;
import pct.executor.step.Services;
import pct.forge.api.Ci;
import pct.forge.api.Comment;
import pct.forge.api.Forge;
import pct.forge.api.PullRequest;
import pct.forge.text.ReviewRequests;
import pct.rules.message.Language;
import pct.rules.message.Message;
import pct.system.log.Lines;

/** Decides what one pull request needs next. */
final class RepairFinder {
    static final int MAX_REPAIRS = 3;

    /** An answer with no change is no repair, and a bot could ask for ever. */
    private static final int MAX_PASSES = 10;

    private static final int MAX_LOGS = 5;
    private static final int MAX_COMMENTS = 50;

    /** While CI has failed and some jobs still run, a follower waits this long for their logs too. */
    private static final Duration STRAGGLERS = Duration.ofMinutes(10);

    private final SyncOrder order;
    private final Services services;
    private final Language language;
    private final Map<String, Instant> firstSeenRed = new ConcurrentHashMap<>();

    sealed interface Next {
        /** It is green, merged or closed, and nobody waits for an answer. */
        record Nothing() implements Next {}

        record Wait(Message why) implements Next {}

        record Stop(Message why) implements Next {}

        record Fix(Repair repair) implements Next {}
    }

    /** {@code remarks} are about what no repair will settle. */
    record Finding(Next next, List<Message> remarks) {}

    RepairFinder(SyncOrder order, Services services, Language language) {
        this.order = order;
        this.services = services;
        this.language = language;
    }

    Finding find(TaskJournal journal, PullRequestStatus status, StatusReader reader) {
        if (!status.request().isOpen()) {
            return new Finding(new Next.Nothing(), List.of());
        }
        if (status.head() != PullRequestStatus.Head.CHECKED) {
            return new Finding(
                    status.head() == PullRequestStatus.Head.OUTDATED
                            ? new Next.Wait(Message.of(
                                    "pr.headNotChecked",
                                    ReportText.shortIds(List.of(status.request().head()))))
                            : new Next.Stop(Message.of("pr.othersPushed", LocalBranch.replyCommand(journal))),
                    List.of());
        }
        Forge forge = reader.writesTo(journal.pullRequest().orElseThrow()).forge();
        List<Comment> all = forge.comments(status.request());
        ReviewRequests requests = new ReviewRequests(
                all.isEmpty() ? "" : forge.user(), services.config().forges().reviewers(), services.rules());
        Set<String> settled = Repair.settledComments(journal);
        List<Comment> comments = requests.among(all).stream()
                .filter(comment -> !settled.contains(comment.id()))
                .limit(MAX_COMMENTS)
                .toList();
        Stream<Message> strangers = Stream.of(requests.strangersAmong(all))
                .filter(not(List::isEmpty))
                .map(logins -> Message.of("pr.strangers", Lines.oneLine(String.join(", ", logins))));
        return new Finding(
                next(journal, status, comments, forge, reader.rootOf(journal)),
                Stream.concat(
                                status.againstReviews().map(why -> Message.of("pr.awaitsReviewer", why)).stream(),
                                strangers)
                        .toList());
    }

    private Next next(
            TaskJournal journal, PullRequestStatus status, List<Comment> comments, Forge forge, Optional<Path> root) {
        boolean conflicts = status.conflict() == PullRequest.Conflict.FOUND;
        if (comments.isEmpty() && !conflicts && !isReadyToRepair(status)) {
            return status.againstCi().<Next>map(Next.Wait::new).orElseGet(Next.Nothing::new);
        }
        // Held work that stands on the base can only be delivered as a merge.
        boolean merges = conflicts || Repair.isToMerge(journal);
        return obstacle(journal, root, merges)
                .<Next>map(Next.Stop::new)
                .orElseGet(() -> new Next.Fix(new Repair(
                        order.id(),
                        status.ci().in(Ci.State.FAILED).stream()
                                .limit(MAX_LOGS)
                                .map(job -> failure(job, status.request(), forge))
                                .toList(),
                        merges,
                        comments.stream()
                                .map(comment -> new Comment(
                                        comment.id(),
                                        comment.author(),
                                        services.redactor().text(comment.text()),
                                        services.redactor().text(comment.place())))
                                .toList())));
    }

    private boolean isReadyToRepair(PullRequestStatus status) {
        Instant now = services.clock().instant();
        return status.ci().state() == Ci.State.FAILED
                && (order.follow().isEmpty()
                        || status.ci().in(Ci.State.PENDING).isEmpty()
                        || firstSeenRed
                                .computeIfAbsent(status.request().head(), head -> now)
                                .plus(STRAGGLERS)
                                .isBefore(now));
    }

    private Optional<Message> obstacle(TaskJournal journal, Optional<Path> root, boolean merges) {
        List<Outcome> outcomes = Repair.outcomes(journal);
        if (outcomes.size() >= MAX_PASSES
                || outcomes.stream()
                                .filter(not(
                                        Set.of(Outcome.ANSWERED, Outcome.BLOCKED, Outcome.CANCELLED, Outcome.SKIPPED)
                                                ::contains))
                                .count()
                        >= MAX_REPAIRS) {
            return Optional.of(Message.of("pr.tooManyRepairs", MAX_REPAIRS, LocalBranch.replyCommand(journal)));
        }
        if (journal.placement()
                .filter(it -> it.state() == Placement.State.UNDONE)
                .isPresent()) {
            return Optional.of(Message.of("pr.undone"));
        }
        TaskReport last = journal.report().orElseThrow();
        // Only a new order tries a repair again that has not worked.
        boolean mayRetry = Repair.isUndelivered(journal)
                && !last.awaitsUser()
                && !Repair.pending(journal).orElseThrow().order().equals(order.id());
        if (!last.succeeded() && !mayRetry) {
            return Optional.of(
                    Message.of("pr.lastPassUnsuccessful", last.outcome().in(language)));
        }
        return root.isEmpty()
                ? Optional.of(Message.of("pr.projectGone"))
                : new LocalBranch(services.git(), root.get(), journal).againstRepair(merges);
    }

    private Repair.FailedJob failure(Ci.Job job, PullRequest request, Forge forge) {
        String log = forge.log(request, job)
                .map(text -> services.failures().excerpt(services.redactor().lines(Lines.of(text))))
                .orElse("");
        return new Repair.FailedJob(
                services.redactor().text(Lines.oneLine(job.name())),
                services.redactor()
                        .text(Stream.of(job.url(), Lines.shorten(job.summary(), 4_000), log)
                                .filter(not(String::isBlank))
                                .collect(joining("\n"))));
    }
}
