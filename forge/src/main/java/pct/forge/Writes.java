package pct.forge;

import static java.util.Objects.requireNonNull;
import static java.util.function.Predicate.not;

import java.util.Comparator;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Supplier;
import pct.forge.api.Comment;
import pct.forge.api.Forge;
import pct.forge.api.ForgeFailure;
import pct.forge.api.Proposal;
import pct.forge.api.PullRequest;
import pct.forge.http.Waits;
import pct.rules.error.PctException;
import pct.rules.message.Message;

/** Writes to a forge, each exactly once. After a failure that leaves it in doubt, the forge is asked what has happened. */
public record Writes(Forge forge, Waits waits) {
    /** The open pull request from the proposal's branch. It is opened if there is none. */
    public PullRequest open(Proposal proposal) {
        return once(
                () -> forge.find(proposal.headRepository(), proposal.branch(), proposal.base()).stream()
                        .filter(PullRequest::isOpen)
                        .min(Comparator.comparing(request -> !request.base().equals(proposal.base()))),
                () -> forge.open(proposal),
                // Just after a push, a forge may not know the branch yet.
                ForgeFailure.Kind.NOT_FOUND,
                ForgeFailure.Kind.REFUSED);
    }

    /** The text's first line must be its own, since that is how it is found again. */
    public void comment(PullRequest request, String text) {
        once(
                () -> forge.comments(request).stream()
                        .map(Comment::text)
                        .filter(other -> firstLine(other).equals(firstLine(text)))
                        .findFirst(),
                () -> {
                    forge.comment(request, text);
                    return text;
                });
    }

    public PullRequest setDraft(PullRequest request, boolean draft) {
        return change(
                request, draft ? PullRequest.State.DRAFT : PullRequest.State.OPEN, now -> forge.setDraft(now, draft));
    }

    /** One that has been merged meanwhile is left alone. */
    public PullRequest close(PullRequest request) {
        return change(request, PullRequest.State.CLOSED, forge::close);
    }

    /** A forge refuses for some seconds after a push or another merge, while it looks for conflicts. */
    public PullRequest merge(PullRequest request) {
        return once(
                () -> {
                    PullRequest now = forge.pullRequest(request.number());
                    if (now.isOpen() && !now.head().equals(request.head())) {
                        throw ForgeFailure.of(ForgeFailure.Kind.REFUSED, Message.of("forge.headMoved"));
                    }
                    return Optional.of(now).filter(not(PullRequest::isOpen));
                },
                () -> {
                    forge.merge(request);
                    return forge.pullRequest(request.number());
                },
                ForgeFailure.Kind.REFUSED);
    }

    /** {@code write} gets the pull request as it is now, because someone may have edited the title that marks a draft. */
    private PullRequest change(PullRequest request, PullRequest.State wanted, Consumer<PullRequest> write) {
        AtomicReference<PullRequest> latest = new AtomicReference<>(request);
        return once(
                () -> {
                    PullRequest now = forge.pullRequest(request.number());
                    latest.set(now);
                    return Optional.of(now).filter(any -> now.state() == wanted || !now.isOpen());
                },
                () -> {
                    write.accept(requireNonNull(latest.get()));
                    return forge.pullRequest(request.number());
                });
    }

    private static String firstLine(String text) {
        return text.strip().lines().findFirst().orElse("").strip();
    }

    /** {@code passing} are the refusals that are worth another try, besides an outage. */
    private <T> T once(Supplier<Optional<T>> done, Supplier<T> write, ForgeFailure.Kind... passing) {
        AtomicBoolean hasWritten = new AtomicBoolean();
        try {
            // A read has had its own retries.
            return waits.retrying(
                    problem -> hasWritten.get()
                            && (ForgeFailure.is(problem, ForgeFailure.Kind.OUTAGE)
                                    || ForgeFailure.is(problem, passing)),
                    () -> {
                        hasWritten.set(false);
                        return done.get().orElseGet(() -> {
                            hasWritten.set(true);
                            return write.get();
                        });
                    });
        } catch (PctException problem) {
            if (hasWritten.get() && ForgeFailure.is(problem, ForgeFailure.Kind.OUTAGE)) {
                return done.get().orElseThrow(() -> problem);
            }
            throw problem;
        }
    }
}
