package pct.executor.inplace;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import pct.executor.deliver.DeliveryResult;
import pct.executor.deliver.PushMessages;
import pct.executor.deliver.Pusher;
import pct.executor.journal.TaskJournal;
import pct.executor.push.PushRules;
import pct.executor.report.Changes;
import pct.executor.report.Outcome;
import pct.executor.report.Pushed;
import pct.executor.report.Verdict;
import pct.executor.step.Assignment;
import pct.executor.step.StepRunner;
import pct.executor.step.TaskContext;
import pct.executor.step.WorkFolder;
import pct.router.Wish;
import pct.workspace.git.Commits;
import pct.workspace.git.Snapshot;

/** Pushes what a task has left checked out in the user's own checkout. */
final class CheckoutPush {
    private static final String READY = "ready";

    private final Assignment assignment;
    private final TaskJournal journal;
    private final Commits commits;
    private final ChangeTracker tracker;
    private final Pusher pusher;
    private final PushMessages say;
    private final WorkFolder folder;

    CheckoutPush(Assignment assignment, TaskContext context, StepRunner steps, ChangeTracker tracker) {
        this.assignment = assignment;
        this.journal = context.journal();
        this.commits =
                new Commits(context.services().git(), assignment.project().root());
        this.tracker = tracker;
        this.folder =
                WorkFolder.inPlace(assignment.project(), context.services().environment());
        this.pusher = new Pusher(assignment, context, steps, tracker.origin().refState());
        this.say = new PushMessages(assignment.language(), journal.runId());
    }

    /** Whether the pass before this one did its work well, and failed only to push it. */
    static boolean wasLeftUnpushed(TaskJournal journal) {
        return journal.inPass(journal.pass() - 1, READY, Boolean.class).isPresent();
    }

    PushRules prepare() {
        return pusher.prepare();
    }

    /** Pushes if that was asked for and the verdict allows it. Otherwise, tells of a push that the agent has made. */
    DeliveryResult deliver(Verdict verdict) {
        DeliveryResult delivery = pusher.leavingTags(
                verdict.outcome().isSuccess() && assignment.asks(Wish.PUSH)
                        ? push(verdict, tracker.changes(), tracker.latest())
                        : new DeliveryResult(verdict));
        return agentsOwn()
                .filter(pushed -> delivery.pushed().isEmpty())
                .map(pushed ->
                        new DeliveryResult(delivery.verdict(), Optional.of(pushed), List.of(say.byTheAgent(pushed))))
                .orElse(delivery);
    }

    /** {@code checked} is the project as the check saw it. */
    private DeliveryResult push(Verdict verdict, Changes changes, Snapshot checked) {
        if (assignment.oneRun()) {
            return new DeliveryResult(say.leftToTheUser());
        }
        journal.step(READY, Boolean.class, () -> true);
        DeliveryResult result = pusher.push(
                verdict,
                new Pusher.Outgoing(
                        checked.refState(),
                        changes.commits(),
                        true,
                        folder,
                        others -> objection(changes, checked, others)));
        boolean leavesFiles = result.pushed().isPresent()
                && verdict.outcome() != Outcome.UNVERIFIED
                && !checked.dirty().isEmpty();
        return leavesFiles ? result.warning(List.of(say.leftBehind(checked.dirty()))) : result;
    }

    /** The user's word covers the task's own commits and those from before it, on the branch where it worked. */
    private Optional<Verdict> objection(Changes changes, Snapshot checked, List<String> others) {
        if (checked.head().isEmpty() || changes.stranded()) {
            return Optional.of(say.notCheckedOut());
        }
        if (pusher.hasBegun()) {
            return Optional.empty();
        }
        if (!commits.isCheckedOut(checked.head().get())) {
            return Optional.of(say.notCheckedOut());
        }
        if (!checked.branchOrHead().equals(tracker.origin().branchOrHead())
                && !changes.switchedTo().equals(Optional.of(checked.branchOrHead()))) {
            return Optional.of(say.switchedByOthers(checked.branchOrHead()));
        }
        return others.isEmpty() ? Optional.empty() : Optional.of(say.madeByOthers(others));
    }

    /** git moves a remote-tracking branch when it pushes. */
    private Optional<Pushed> agentsOwn() {
        Map<String, String> before = tracker.origin().refsUnder("refs/remotes/");
        return new TreeMap<>(tracker.latest().refsUnder("refs/remotes/"))
                .entrySet().stream()
                        .filter(ref -> tracker.changes().commits().contains(ref.getValue())
                                && !ref.getValue().equals(before.get(ref.getKey())))
                        .filter(ref -> commits.wasPushed(ref.getKey()))
                        .map(ref -> new Pushed(
                                ref.getKey().split("/", 2)[0], ref.getKey().split("/", 2)[1], ref.getValue()))
                        .findFirst();
    }
}
