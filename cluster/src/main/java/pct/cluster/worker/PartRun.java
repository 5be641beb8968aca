package pct.cluster.worker;

import static java.util.function.Predicate.not;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import pct.agents.availability.Breakers;
import pct.agents.availability.RateLimits;
import pct.cluster.flow.AllowedPush;
import pct.cluster.flow.Done;
import pct.cluster.flow.Lease;
import pct.cluster.flow.TaskOrder;
import pct.executor.journal.Replies;
import pct.executor.journal.Request;
import pct.executor.journal.Run;
import pct.executor.journal.SyncOrder;
import pct.executor.journal.TaskJournal;
import pct.executor.journal.TokenLedger;
import pct.executor.report.Outcome;
import pct.executor.report.PullRequestLink;
import pct.executor.report.RunListener;
import pct.executor.report.TaskReport;
import pct.executor.report.TaskState;
import pct.executor.step.Services;
import pct.executor.step.WriteGate;
import pct.forge.http.Waits;
import pct.router.BranchOrder;
import pct.router.Intent;
import pct.router.Wish;
import pct.router.followup.FollowUp;
import pct.rules.error.ErrorKind;
import pct.rules.error.PctException;
import pct.rules.message.Language;
import pct.system.state.Ids;
import pct.system.waiting.Cancellation;
import pct.workspace.git.Git;
import pct.workspace.project.Project;

/** Carries out a lease in a part's run. It may be called again for the same order, and then does only what is left. */
final class PartRun {
    /** How many replies are part of the run's own instruction. */
    private static final String FOLDED_REPLIES = "foldedReplies";

    /** How many of the other workers' permits the part has found used. */
    private static final String RIVALS_SEEN = "rivalsSeen";

    private final Machine machine;
    private final Part part;
    private final Lease lease;
    private final TaskOrder order;
    private final Breakers breakers;
    private final RoundLimits limits;
    private final Cancellation cancellation;
    private final Services services;
    private final PartRequests requests;
    private final EarlierPushes rivals;

    /** The part's pass before an order, and the lease under which that was begun. */
    private record Begun(int pass, int epoch) {}

    PartRun(Machine machine, Part part, Lease lease, Breakers breakers, Cancellation cancellation) {
        this.machine = machine;
        this.part = part;
        this.lease = lease;
        this.order = lease.order();
        this.breakers = breakers;
        this.limits = new RoundLimits(machine, order);
        this.cancellation = cancellation;
        this.services = machine.services(this::awaitPermit);
        this.requests = PartRequests.of(lease, services);
        this.rivals = new EarlierPushes(
                services,
                requests.checkout(),
                Stream.concat(order.earlier().stream(), lease.permits().stream())
                        .filter(permit -> !permit.home().equals(part.home()))
                        .toList());
    }

    /** Ends the run of a part that no lease wants any more, and so its agent. */
    static boolean windUp(Machine machine, Part part, Cancellation cancelled) {
        try (Run run = machine.open(part.home().part())) {
            if (run.claim() && !run.state().hasEnded()) {
                run.becomeRunner();
                Services services = machine.services(WriteGate.LOCAL);
                machine.runs()
                        .workOnPart(
                                run,
                                services,
                                new Breakers(services.clock()),
                                RateLimits.inMemory(),
                                RunListener.NONE,
                                cancelled);
            }
            return true;
        }
    }

    static int repliesIn(Run run) {
        return repliesAmong(run.task(1), Integer.MAX_VALUE, run.request().plan().language());
    }

    /** The user's own among a task's first replies. A repair comes as a reply too. */
    private static int repliesAmong(TaskJournal journal, int first, Language language) {
        return journal.ofTask(0).findLasting(FOLDED_REPLIES, Integer.class).orElse(0)
                + (int) new Replies(journal)
                        .all().stream()
                                .limit(first)
                                .filter(reply -> !reply.text().equals(language.say("pr.repairReply")))
                                .count();
    }

    /** Absent if a lost worker's push has arrived meanwhile. A new part must then take that over. */
    Optional<Done> carryOut() {
        boolean isNew = !machine.runs().runs().has(part.home().part());
        try (Run run = isNew ? create() : machine.open(part.home().part())) {
            finish(run, any -> {});
            finish(run, this::applyOrder);
            finish(run, this::addReplies);
            finish(run, this::addSync);
            boolean isOvertaken =
                    run.task(1).report().filter(TaskReport::succeeded).isEmpty()
                            && rivalOnRemote(run.afterwards()).isPresent();
            return isOvertaken ? Optional.empty() : Optional.of(new PartReports(machine, part.home()).done(run));
        }
    }

    private Run create() {
        Optional<AllowedPush> pushed = Optional.empty();
        if (!rivals.permits().isEmpty()
                || lease.base().isPresent()
                || (lease.epoch() > 1 && Project.isRoot(requests.checkout().root()))) {
            requests.checkout().update(services.environment(), services.forges());
            order.pullRequest().ifPresent(this::requireOpen);
            pushed = rivals.onRemote();
            if (pushed.isEmpty()) {
                rivals.requireNoneRemoved();
            } else if (order.planned().intent().asks(Wish.PULL_REQUEST)) {
                rivals.requireAtTip(pushed.get());
            }
        }
        List<FollowUp> folded = lease.replies().stream()
                .limit(pushed.map(AllowedPush::replies).orElse(Integer.MAX_VALUE))
                .toList();
        Request request = requests.request(folded, rivals.branch(), services.git());
        setAsideUnpushed(request.plan().tasks().get(0).intent());
        Run run = machine.runs().runs().admitPart(part.home().part(), request, services.redactor());
        pushed.ifPresent(permit -> Adoption.begin(run.task(1), permit));
        run.afterwards().putLasting(FOLDED_REPLIES, folded.size());
        run.afterwards().put(orderKey(), new Begun(0, lease.epoch()));
        run.afterwards()
                .put(
                        RIVALS_SEEN,
                        pushed.map(permit -> rivals.permits().indexOf(permit) + 1)
                                .orElse(0));
        return run;
    }

    /** A commit that an earlier part has left unpushed in this machine's clone must not go along. */
    private void setAsideUnpushed(Intent intent) {
        Path root = requests.checkout().root();
        Git git = services.git();
        Optional<String> own = intent.branch()
                .flatMap(BranchOrder::name)
                .or(intent::pushTo)
                .filter(any -> lease.epoch() > 1 || order.round() > 1);
        Stream.concat(own.stream(), lease.base().stream())
                .filter(branch -> Project.isRoot(root)
                        && git.answer(root, "rev-list", "-1", "refs/heads/" + branch, "--not", "--remotes")
                                .filter(not(String::isEmpty))
                                .isPresent())
                .forEach(branch ->
                        git.succeeds(root, "", "branch", "--move", "--", branch, "pct-set-aside/" + Ids.random()));
    }

    /** A new part would otherwise open a second one. */
    private void requireOpen(PullRequestLink link) {
        if (!services.forges()
                .writesTo(
                        link.repository(),
                        Waits.brief(services.time(), services.config().waitLimits()))
                .forge()
                .pullRequest(link.number())
                .isOpen()) {
            throw PctException.of(ErrorKind.REFUSED, "pr.noLongerOpen", link.url());
        }
    }

    /** Makes a change to the run, and then works until the run has ended. */
    private void finish(Run run, Consumer<Run> change) {
        if (!run.claim()) {
            throw PctException.of(ErrorKind.REFUSED, "run.stillRunning", run.id());
        }
        if (!cancellation.isRequested()) {
            change.accept(run);
        }
        if (!run.state().hasEnded()) {
            TokenLedger.replaceLimits(run, order.maxTokens());
            limits.shared()
                    .filter(shared -> shared.tokens() > 0)
                    .ifPresent(shared -> TokenLedger.noteElsewhere(run, shared.tokens()));
            run.becomeRunner();
            machine.runs().workOnPart(run, services, breakers, limits, this::show, cancellation);
        }
        run.close();
    }

    private void applyOrder(Run run) {
        TaskJournal journal = run.task(1);
        Begun begun = run.afterwards().step(orderKey(), Begun.class, () -> new Begun(journal.pass(), lease.epoch()));
        boolean hasNewReplies = lease.replies().size() > repliesIn(run);
        boolean wasCutShort = begun.epoch() != lease.epoch()
                && journal.report()
                        .filter(report -> report.outcome() == Outcome.CANCELLED)
                        .isPresent();
        boolean isDue = begun.pass() == journal.pass();
        if (isDue
                && order.isRejected()
                && journal.report().filter(TaskReport::isHeld).isPresent()) {
            // This worker was away when the user gave that order.
            machine.runs().decisionsOn(run, project -> true, Optional.empty()).reject();
        }
        if (isDue && order.purpose() == TaskOrder.Purpose.ACCEPT) {
            machine.runs().decisionsOn(run, project -> true, Optional.empty()).accept(false);
        } else if (!hasNewReplies && (wasCutShort || (isDue && order.purpose() == TaskOrder.Purpose.WORK))) {
            run.reopen(task -> task.report().filter(TaskReport::succeeded).isEmpty());
        }
    }

    private void addReplies(Run run) {
        Replies replies = new Replies(run.task(1));
        lease.replies().stream().skip(repliesIn(run)).forEach(replies::add);
        if (replies.hasUnread()) {
            run.reopen();
            run.takeUpReplies();
        }
    }

    private void addSync(Run run) {
        if (order.purpose() == TaskOrder.Purpose.SYNC
                && run.task(1).pullRequest().isPresent()) {
            run.afterwards().doOnce(orderKey() + "/sync", () -> {
                SyncOrder.give(
                        run,
                        List.of(),
                        order.followsUntil()
                                .map(until -> Duration.between(services.clock().instant(), until))
                                .filter(left -> !left.isNegative()));
                run.reopen();
            });
        }
    }

    private void awaitPermit(TaskJournal journal, Optional<WriteGate.Push> push) {
        // This part has looked at the remote after the push arrived, and would put a second one on top of it.
        if (push.filter(it -> !it.hasArrived()).isPresent()
                && rivalOnRemote(journal.ofTask(0)).isPresent()) {
            throw PctException.of(ErrorKind.REFUSED, "cluster.notPermitted");
        }
        int replies = repliesAmong(
                journal, new Replies(journal).taken(), order.request().plan().language());
        part.awaitPermit(push.map(
                it -> new AllowedPush(part.home(), it, journal.placement().orElseThrow(), replies)));
    }

    /** A push of a lost worker's that was not on the remote when this part began. */
    private Optional<AllowedPush> rivalOnRemote(TaskJournal ofRun) {
        return new EarlierPushes(
                        services,
                        requests.checkout(),
                        rivals.permits().stream()
                                .skip(ofRun.find(RIVALS_SEEN, Integer.class).orElse(0))
                                .toList())
                .onRemote();
    }

    private void show(int number, TaskState state) {
        if (state instanceof TaskState.Open open) {
            part.show(open.activity());
        }
    }

    private String orderKey() {
        return "order-" + order.round();
    }
}
