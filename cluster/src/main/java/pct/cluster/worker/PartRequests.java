package pct.cluster.worker;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import pct.cluster.flow.Lease;
import pct.executor.journal.Request;
import pct.executor.remote.OwnClone;
import pct.executor.step.Services;
import pct.router.BranchOrder;
import pct.router.Intent;
import pct.router.Lookup;
import pct.router.Plan;
import pct.router.Target;
import pct.router.Task;
import pct.router.Wish;
import pct.router.followup.FollowUp;
import pct.router.followup.NextIntent;
import pct.router.followup.Situation;
import pct.rules.config.Settings;
import pct.rules.error.PctException;
import pct.workspace.git.Git;
import pct.workspace.project.Clones;

/** Makes the request of a new part from a lease. */
record PartRequests(Lease lease, OwnClone checkout) {
    static PartRequests of(Lease lease, Services services) {
        String url =
                ((Target.Repository) lease.order().planned().target()).url().orElseThrow();
        Lookup place = new Clones(services.environment(), services.home())
                .placeFor(url)
                .orElseThrow(() -> PctException.badInput("cluster.badUrl"));
        return new PartRequests(lease, new OwnClone(((Lookup.ToClone) place).root(), url));
    }

    /**
     * The replies that came before this worker had the task become part of its words.
     *
     * @param branch the one that another worker has been allowed to push to
     */
    Request request(List<FollowUp> replies, Optional<String> branch, Git git) {
        Request given = lease.order().request();
        Plan plan = given.plan();
        Task planned = lease.order().planned();
        Intent intent = planned.intent();
        for (FollowUp reply : replies) {
            intent = NextIntent.of(intent, Situation.UNDER_WAY, reply.intent()).lasting();
        }
        Task task = new Task(
                new Target.Repository(checkout.root(), Optional.of(checkout.url())),
                Stream.concat(Stream.of(planned.instruction()), replies.stream().map(FollowUp::text))
                        .collect(joining("\n\n")),
                planned.agent(),
                intent.kind().mayEdit() ? onItsBranch(intent, branch, git) : intent,
                planned.listing());
        return new Request(
                new Plan(plan.trigger(), plan.language(), List.of(), List.of(task), List.of(), plan.context()),
                given.flags().over(Settings.builtIn()),
                Optional.empty(),
                given.batch());
    }

    /** A new branch gets a name that is the same on every worker. That of a pull request has one already. */
    private Intent onItsBranch(Intent intent, Optional<String> earlier, Git git) {
        Optional<BranchOrder> order = intent.branch();
        boolean isNew = order.filter(BranchOrder::isNew).isPresent();
        Optional<String> name = intent.pushTo().isPresent() && earlier.isEmpty()
                ? Optional.empty()
                : earlier.or(() -> order.flatMap(BranchOrder::name))
                        .or(() -> isNew
                                ? Optional.of("pct/" + lease.order().runId() + "-"
                                                + lease.order().task())
                                        .filter(any -> !intent.asks(Wish.PULL_REQUEST))
                                : lease.base());
        Optional<String> from =
                order.flatMap(BranchOrder::from).or(() -> lease.base().filter(base -> !name.equals(Optional.of(base))));
        if (name.isEmpty() && from.isEmpty()) {
            return intent;
        }
        boolean mayBeMade = earlier.isPresent() || order.map(BranchOrder::isNew).orElse(true);
        // A pull request would otherwise be proposed for the branch that it only starts from.
        Optional<String> base = intent.base()
                .or(() -> from.filter(
                                any -> order.flatMap(BranchOrder::from).isEmpty() && intent.asks(Wish.PULL_REQUEST))
                        .flatMap(any -> git.answer(checkout.root(), "symbolic-ref", "refs/remotes/origin/HEAD"))
                        .map(ref -> ref.substring("refs/remotes/origin/".length())));
        return intent.on(new BranchOrder(mayBeMade, name.or(intent::pushTo), from), base);
    }
}
