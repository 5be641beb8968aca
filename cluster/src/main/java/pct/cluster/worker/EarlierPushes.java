package pct.cluster.worker;

import java.util.List;
import java.util.Optional;
import pct.cluster.flow.AllowedPush;
import pct.executor.remote.OwnClone;
import pct.executor.step.Services;
import pct.executor.step.WriteGate;
import pct.rules.error.ErrorKind;
import pct.rules.error.PctException;

/** What other workers, which have been lost since, were allowed to push for a task. */
record EarlierPushes(Services services, OwnClone checkout, List<AllowedPush> permits) {
    /** The latest that the remote has. It asks the remote each time. */
    Optional<AllowedPush> onRemote() {
        return permits.stream().filter(this::isOnRemote).reduce((earlier, later) -> later);
    }

    /** Every worker must push to the same branch, so that git lets only one of them succeed. */
    Optional<String> branch() {
        return permits.stream().map(permit -> permit.push().branch()).reduce((earlier, later) -> later);
    }

    /** Fails if one has arrived and is gone again, as after a merge. The task would otherwise be done a second time. */
    void requireNoneRemoved() {
        permits.stream()
                .filter(permit -> permit.push().hasArrived())
                .findFirst()
                .ifPresent(permit -> {
                    throw PctException.of(
                            ErrorKind.REFUSED,
                            "cluster.pushRemoved",
                            permit.home().host(),
                            permit.push().branch());
                });
    }

    /** Someone else's commit on top would otherwise count as the pull request's checked one. */
    void requireAtTip(AllowedPush permit) {
        WriteGate.Push push = permit.push();
        if (!services.remotesOf(checkout.root())
                .fetch(push.remote(), push.branch())
                .equals(Optional.of(push.commit()))) {
            throw PctException.of(
                    ErrorKind.REFUSED, "cluster.pushedOnTop", permit.home().host(), push.branch());
        }
    }

    private boolean isOnRemote(AllowedPush permit) {
        WriteGate.Push push = permit.push();
        return services.remotesOf(checkout.root())
                .fetch(push.remote(), push.branch())
                .filter(tip ->
                        services.git().succeeds(checkout.root(), "", "merge-base", "--is-ancestor", push.commit(), tip))
                .isPresent();
    }
}
