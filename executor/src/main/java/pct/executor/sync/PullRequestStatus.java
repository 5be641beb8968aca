package pct.executor.sync;

import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import pct.executor.report.PullRequestLink;
import pct.executor.report.ReportText;
import pct.forge.api.Ci;
import pct.forge.api.PullRequest;
import pct.forge.api.Reviews;
import pct.rules.message.Message;
import pct.system.log.Lines;

/** A task's pull request as its forge shows it now. {@code link} is what the task has left. */
record PullRequestStatus(
        PullRequestLink link, PullRequest request, Head head, Ci ci, Reviews reviews, PullRequest.Conflict conflict) {
    /** Whose commit is at its tip. */
    enum Head {
        /** The last that the task has checked and pushed. */
        CHECKED,
        /** An earlier one of the task's. A forge takes a moment to notice a push. */
        OUTDATED,
        SOMEONE_ELSES
    }

    boolean isGreen() {
        return head == Head.CHECKED && ci.state() == Ci.State.PASSED && conflict != PullRequest.Conflict.FOUND;
    }

    /** Why it may not be merged. A forge with no branch protection would merge it all the same. */
    Optional<Message> againstMerging() {
        if (request.state() != PullRequest.State.OPEN) {
            return Optional.of(Message.of(request.state() == PullRequest.State.DRAFT ? "pr.isDraft" : "pr.isClosed"));
        }
        if (head != Head.CHECKED) {
            return Optional.of(Message.of("pr.headNotChecked", ReportText.shortIds(List.of(request.head()))));
        }
        if (link.standing() != PullRequestLink.Standing.VERIFIED) {
            return Optional.of(Message.of("pr.notVerified"));
        }
        if (!request.base().equals(link.base())) {
            return Optional.of(Message.of("pr.baseChanged", link.base(), request.base()));
        }
        return againstCi()
                .or(this::againstReviews)
                .or(() -> Optional.of(Message.of("pr.inConflict", request.base()))
                        .filter(any -> conflict == PullRequest.Conflict.FOUND));
    }

    Optional<Message> againstReviews() {
        return Optional.of(reviews.changesRequestedBy())
                .filter(not(List::isEmpty))
                .map(logins -> Message.of("pr.changesRequested", Lines.oneLine(String.join(", ", logins))));
    }

    Optional<Message> againstCi() {
        String jobs = Lines.oneLine(ci.in(ci.state()).stream().map(Ci.Job::name).collect(joining(", ")));
        return switch (ci.state()) {
            case PASSED -> Optional.empty();
            case NONE -> Optional.of(Message.of("pr.noCiYet"));
            case PENDING -> Optional.of(Message.of("pr.ciIsPending", jobs));
            case CANCELLED -> Optional.of(Message.of("pr.ciWasCancelled", jobs));
            case FAILED -> Optional.of(Message.of("pr.ciHasFailed", jobs));
        };
    }

    /** The link, with what has just been seen. */
    PullRequestLink seenLink() {
        return link.seen(request.state(), request.isOpen() ? ci.state() : link.ci());
    }

    /** After a merge or the like. */
    PullRequestStatus with(PullRequest changed) {
        return new PullRequestStatus(seenLink(), changed, head, ci, reviews, conflict);
    }
}
