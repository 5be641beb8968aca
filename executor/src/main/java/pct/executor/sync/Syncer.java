package pct.executor.sync;

import io.github.resilience4j.core.IntervalFunction;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import pct.executor.journal.Repair;
import pct.executor.journal.Replies;
import pct.executor.journal.ReportFiles;
import pct.executor.journal.Run;
import pct.executor.journal.SyncOrder;
import pct.executor.journal.TaskJournal;
import pct.executor.report.PullRequestLink;
import pct.executor.report.RunListener;
import pct.executor.step.Services;
import pct.forge.api.Ci;
import pct.forge.api.PullRequest;
import pct.forge.http.Waits;
import pct.router.Intent;
import pct.router.TaskKind;
import pct.router.Wish;
import pct.router.followup.FollowUp;
import pct.rules.config.Quantities;
import pct.rules.error.PctException;
import pct.rules.message.Language;
import pct.rules.message.Message;
import pct.system.state.Lock;
import pct.system.waiting.Cancellation;

/** Carries out a run's {@link SyncOrder} in its runner: it looks at the pull requests, and gives their tasks the repairs. */
public final class Syncer {
    private static final IntervalFunction PAUSES =
            IntervalFunction.ofExponentialBackoff(Duration.ofSeconds(3), 1.5, Duration.ofMinutes(1));

    /** The user's own words about tests hold for a repair too. */
    private static final Set<Wish> KEPT = Set.of(Wish.EDIT_TESTS, Wish.REWRITE_TESTS, Wish.REMOVE_CODE);

    private final Run run;
    private final Services services;
    private final RunListener listener;
    private final Cancellation cancellation;
    private final ReportFiles files;

    /** For each task whose repairs have stopped, its pass at that time. A reply of the user's starts another. */
    private final Map<Integer, Integer> stopped = new HashMap<>();

    private boolean hasBegun;

    private record Look(TaskJournal journal, PullRequestLink link, RepairFinder.Finding finding) {}

    public Syncer(Run run, Services services, RunListener listener, Cancellation cancellation) {
        this.run = run;
        this.services = services;
        this.listener = listener;
        this.cancellation = cancellation;
        this.files = new ReportFiles(services.redactor());
    }

    /** Call it when all tasks have ended. Returns true as soon as one has more to do, and false when the order is done. */
    public boolean awaitWork() {
        Optional<SyncOrder> open = SyncOrder.open(run);
        if (open.isEmpty()) {
            return false;
        }
        SyncOrder order = open.get();
        Instant deadline = order.deadline(run, services.clock());
        RepairFinder finder = new RepairFinder(order, services, language());
        boolean isFirstLook = !hasBegun;
        if (isFirstLook && !followed(order).isEmpty()) {
            order.follow().ifPresent(limit -> listener.following(files.save(run), limit));
        }
        hasBegun = true;
        for (int looks = 1; !cancellation.isRequested(); looks++, isFirstLook = false) {
            boolean isLast = !isFirstLook
                    && order.follow().isPresent()
                    && !services.clock().instant().isBefore(deadline);
            boolean waits = look(order, finder, isLast);
            boolean hasWork = takeUpReplies();
            if (order.follow().isEmpty() || (!hasWork && (!waits || isLast))) {
                order.end(run);
                return hasWork;
            }
            if (hasWork) {
                return true;
            }
            Instant next = Collections.max(List.of(
                    services.clock().instant().plusMillis(PAUSES.apply(Math.min(looks, 20))),
                    services.forges().paidUntil()));
            List<Path> replies =
                    run.tasks().map(journal -> new Replies(journal).nextFile()).toList();
            services.time()
                    .awaitTime(
                            Collections.min(List.of(next, deadline)),
                            () -> cancellation.isRequested() || replies.stream().anyMatch(Files::exists));
        }
        order.follow().ifPresent(any -> followed(order).forEach(this::noteCancelled));
        order.end(run);
        return false;
    }

    private void noteCancelled(TaskJournal journal) {
        journal.pullRequest()
                .filter(link -> link.state().isOpen() && link.ci() != Ci.State.PASSED)
                .ifPresent(link -> files.note(
                        journal, link.noting(Optional.of(language().say("pr.followCancelled")), link.remark())));
    }

    /** Returns whether any pull request is worth another look. */
    private boolean look(SyncOrder order, RepairFinder finder, boolean isLast) {
        StatusReader reader = new StatusReader(
                run,
                services,
                Waits.brief(services.time(), services.config().waitLimits()).cancelledBy(cancellation::isRequested));
        List<Look> looks = StatusReader.inParallel(followed(order), journal -> look(journal, order, finder, reader));
        if (cancellation.isRequested()) {
            return false;
        }
        boolean hasNews = false;
        for (Look look : looks) {
            RepairFinder.Next next = look.finding().next();
            Optional<Message> problem = problemOf(next, order, isLast);
            Optional<String> remark = look.finding().remarks().stream()
                    .map(each -> each.in(language()))
                    .reduce((first, second) -> first + " " + second);
            hasNews |= files.note(
                    look.journal(),
                    look.link().noting(problem.map(why -> services.redactor().text(why.in(language()))), remark));
            if (problem.isPresent()) {
                stopped.put(look.journal().number(), look.journal().pass());
            } else if (next instanceof RepairFinder.Next.Fix fix) {
                give(fix.repair(), look.journal());
            }
        }
        if (hasNews) {
            files.save(run);
        }
        return looks.stream().anyMatch(look -> look.finding().next() instanceof RepairFinder.Next.Wait);
    }

    private Look look(TaskJournal journal, SyncOrder order, RepairFinder finder, StatusReader reader) {
        PullRequestLink link = journal.pullRequest().orElseThrow();
        try {
            PullRequestStatus status = reader.read(journal);
            return new Look(journal, status.seenLink(), finder.find(journal, status, reader));
        } catch (PctException problem) {
            RepairFinder.Next next =
                    order.follow().isPresent() && problem.kind().isRetryable()
                            ? new RepairFinder.Next.Wait(problem.message())
                            : new RepairFinder.Next.Stop(problem.message());
            return new Look(journal, link, new RepairFinder.Finding(next, List.of()));
        }
    }

    private static Optional<Message> problemOf(RepairFinder.Next next, SyncOrder order, boolean isLast) {
        if (next instanceof RepairFinder.Next.Stop stop) {
            return Optional.of(stop.why());
        }
        if (!isLast || next instanceof RepairFinder.Next.Nothing) {
            return Optional.empty();
        }
        return Optional.of(Message.of(
                "pr.followEnded",
                Quantities.format(order.follow().orElseThrow()),
                next instanceof RepairFinder.Next.Wait wait ? wait.why() : Message.of("pr.repairDue")));
    }

    /** A reply of the user's own goes first, and the next look finds what is left. */
    private void give(Repair repair, TaskJournal journal) {
        Set<Wish> wishes = EnumSet.of(Wish.GIT_WRITE, Wish.COMMIT, Wish.PUSH, Wish.PULL_REQUEST);
        wishes.addAll(run.request()
                .plan()
                .tasks()
                .get(journal.number() - 1)
                .intent()
                .only(KEPT::contains)
                .wishes());
        TaskKind kind = repair.failures().isEmpty() && !repair.conflicts() ? TaskKind.OPEN : TaskKind.CHANGE;
        try (Lock replies = run.lockReplies()) {
            if (!new Replies(journal).hasUnread()) {
                repair.giveTo(
                        journal,
                        new FollowUp(
                                language().say("pr.repairReply"),
                                FollowUp.Kind.CORRECTION,
                                Intent.of(kind, wishes, Set.of())));
            }
        }
    }

    private boolean takeUpReplies() {
        try (Lock replies = run.lockReplies()) {
            return run.takeUpReplies();
        }
    }

    private List<TaskJournal> followed(SyncOrder order) {
        return run.tasks()
                .filter(journal ->
                        order.covers(journal.number()) && stopped.getOrDefault(journal.number(), 0) != journal.pass())
                .filter(journal -> journal.pullRequest()
                        .filter(link -> link.state() != PullRequest.State.MERGED)
                        .isPresent())
                .toList();
    }

    private Language language() {
        return run.request().plan().language();
    }
}
