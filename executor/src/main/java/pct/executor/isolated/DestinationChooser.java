package pct.executor.isolated;

import static java.util.function.Predicate.not;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import pct.executor.deliver.Pusher;
import pct.executor.journal.Acceptance;
import pct.executor.journal.Repair;
import pct.executor.journal.Replies;
import pct.executor.journal.TaskJournal;
import pct.executor.remote.OwnClone;
import pct.executor.report.Outcome;
import pct.executor.report.Placement;
import pct.executor.step.Assignment;
import pct.executor.step.PullRequestPlan;
import pct.executor.step.TaskContext;
import pct.router.BranchOrder;
import pct.router.Intent;
import pct.router.TaskKind;
import pct.router.Wish;
import pct.rules.error.ErrorKind;
import pct.rules.error.PctException;
import pct.workspace.commit.CommitMaker;
import pct.workspace.git.Commits;
import pct.workspace.git.Git;
import pct.workspace.git.GitFolders;
import pct.workspace.git.LocalBranches;
import pct.workspace.git.RefState;

/** Decides where a task's change goes, and refuses beforehand what could not be delivered there. */
final class DestinationChooser {
    private final Assignment assignment;
    private final TaskJournal journal;
    private final Git git;
    private final Path root;
    private final Pusher pusher;
    private final Commits commits;
    private final LocalBranches branches;
    private final RefState now;

    DestinationChooser(Assignment assignment, TaskContext context, Pusher pusher) {
        this.assignment = assignment;
        this.journal = context.journal();
        this.git = context.services().git();
        this.root = assignment.project().root();
        this.pusher = pusher;
        this.commits = new Commits(git, root);
        this.branches = new LocalBranches(git, root);
        this.now = RefState.of(git, root);
    }

    Destination choose(List<EarlierWork> earlier) {
        Destination destination = chooseAnywhere(earlier);
        Optional<OwnClone> clone = OwnClone.of(assignment.task());
        if (clone.isPresent() && destination.isCheckout() && assignment.kind().mayEdit()) {
            throw clone.get().needsBranch();
        }
        return destination;
    }

    private Destination chooseAnywhere(List<EarlierWork> earlier) {
        if (assignment.acceptance().filter(Acceptance::withoutCommit).isPresent()) {
            return checkout(Destination.Kind.CHECKOUT);
        }
        if (assignment.kind() == TaskKind.READ_ONLY) {
            // A question about work on a branch is answered there.
            return inherited(earlier)
                    .filter(it -> assignment.followsUp() && it.is(Destination.Kind.OWN_BRANCH))
                    .orElse(checkout(Destination.Kind.CHECKOUT));
        }
        Optional<EarlierWork> own =
                earlier.stream().filter(it -> it.belongsTo(journal)).findFirst();
        Optional<Destination> unpushed = own.filter(this::isAllThatIsAsked)
                .flatMap(work -> overtaken(work)
                        .or(() -> Optional.of(work)
                                .filter(it -> it.isApplied() && !isToMoveToBase(it))
                                .flatMap(this::unpushed)));
        if (unpushed.isPresent()) {
            return unpushed.get();
        }
        Destination destination = assignment
                .pullRequest()
                .map(plan -> forPullRequest(plan, earlier))
                .or(() -> ordered(earlier))
                .or(() -> inherited(earlier))
                .orElseGet(
                        () -> checkout(asksForCommits() ? Destination.Kind.CURRENT_BRANCH : Destination.Kind.CHECKOUT));
        if (assignment.asks(Wish.NO_COMMIT)
                && assignment.acceptance().isEmpty()
                && (destination.is(Destination.Kind.OWN_BRANCH) || assignment.asks(Wish.PUSH))) {
            throw refusal("delivery.commitForbidden");
        }
        if (!destination.is(Destination.Kind.CHECKOUT)) {
            CommitMaker.requireIdentity(git, root);
        }
        if (destination.is(Destination.Kind.CURRENT_BRANCH)
                && GitFolders.of(root).hasOperationUnderWay()) {
            throw refusal("delivery.operationUnderWay", root);
        }
        return destination;
    }

    /** A commit on a protected branch is made again for a pull request, without the user's commits below it. */
    private boolean isToMoveToBase(EarlierWork own) {
        return own.saved().destination().isCheckout()
                && assignment
                        .pullRequest()
                        .filter(PullRequestPlan::startsAtBase)
                        .isPresent();
    }

    /** A reply asks for more than the commits that the task has made, unless it only orders them to be delivered. */
    private boolean isAllThatIsAsked(EarlierWork own) {
        if (!assignment.followsUp()) {
            return true;
        }
        boolean hasWorkLeft = assignment.acceptance().isEmpty()
                && (!new Replies(journal).fresh().isEmpty()
                        || journal.previousReport()
                                .filter(report -> report.outcome() == Outcome.BLOCKED)
                                .isEmpty());
        return !hasWorkLeft
                && !(Repair.isUndelivered(journal)
                        && (own.isApplied() || assignment.conflictingHead().isPresent()))
                && (own.isHeld() || !own.placement().commits().isEmpty())
                && assignment
                        .task()
                        .intent()
                        .branch()
                        .filter(any -> own.isApplied())
                        .isEmpty();
    }

    private boolean asksForCommits() {
        return assignment.asks(Wish.COMMIT)
                || assignment.asks(Wish.PUSH)
                || assignment.asks(Wish.GIT_HISTORY)
                || assignment.asks(Wish.PULL);
    }

    /** Present while the delivered commits are still on their branch, rebased or not. */
    private Optional<Destination> unpushed(EarlierWork own) {
        Placement placement = own.placement();

        return git.commit(
                        root,
                        placement.branch().map(name -> "refs/heads/" + name).orElse("HEAD"))
                .filter(tip -> own.commitsUpTo(tip, commits).size()
                        >= placement.commits().size())
                .map(tip -> new Destination(Destination.Kind.PUSH_ONLY, placement.branch(), Optional.of(tip)));
    }

    /** Present if the task's own branch has only its commits beyond the remote's, and the remote has gained others. */
    private Optional<Destination> overtaken(EarlierWork own) {
        Destination its = own.saved().destination();
        Optional<String> ownTip = own.isApplied()
                ? own.placement().commits().stream().reduce((earlier, later) -> later)
                : its.tip().filter(any -> its.replacesTip());
        return own.placement()
                .branch()
                .or(its::branch)
                .filter(name ->
                        its.is(Destination.Kind.OWN_BRANCH) && !assignment.asks(Wish.FORCE_PUSH) && ownTip.isPresent())
                .filter(name -> ownTip.get().equals(now.branches().get(name))
                        && branches.workTreeOf(name).isEmpty())
                .flatMap(name -> pusher.fetch(name)
                        .filter(remote -> !commits.leadsTo(remote, ownTip.get())
                                && own.saved()
                                        .head()
                                        .filter(base -> commits.leadsTo(base, remote))
                                        .isPresent())
                        .map(remote -> new Destination(
                                Destination.Kind.OWN_BRANCH, Optional.of(name), Optional.of(remote), ownTip, true)));
    }

    /** A task that needs another gets a branch of its own, on top of that one's. */
    private Destination forPullRequest(PullRequestPlan plan, List<EarlierWork> earlier) {
        Optional<String> branch = Optional.of(plan.branch());
        if (plan.conflictingHead().isPresent()) {
            return new Destination(
                    Destination.Kind.OWN_BRANCH,
                    branch,
                    Optional.of(plan.baseCommit()),
                    branch.map(now.branches()::get),
                    false);
        }
        List<EarlierWork> continued = earlier.stream()
                .filter(work -> work.belongsTo(journal) || assignment.asks(Wish.CONTINUE))
                .filter(work -> work.deliveredBranch().isPresent())
                .toList();
        return inherited(plan.isNameChosen() ? List.of() : continued)
                .orElseGet(() -> named(
                        plan.branch(),
                        assignment
                                .task()
                                .intent()
                                .branch()
                                .flatMap(BranchOrder::from)
                                .filter(not(plan.base()::equals))
                                .or(() -> lastDeliveredBranch(earlier))));
    }

    private Optional<String> lastDeliveredBranch(List<EarlierWork> earlier) {
        return earlier.stream()
                .flatMap(work -> work.deliveredBranch().stream())
                .filter(now.branches()::containsKey)
                .reduce((first, last) -> last);
    }

    /** The branch that the instruction names. A new one starts from the work that the task builds on. */
    private Optional<Destination> ordered(List<EarlierWork> earlier) {
        Intent intent = assignment.task().intent();
        if (!intent.mayUseOtherBranch()) {
            return Optional.empty();
        }
        boolean isNew = intent.branch().filter(BranchOrder::isNew).isPresent();
        Optional<String> from = intent.branch().flatMap(BranchOrder::from).or(() -> lastDeliveredBranch(earlier));
        return intent.branch()
                .flatMap(BranchOrder::name)
                .filter(name -> intent.branch().get().mayBeMade() || tipOf(name).isPresent())
                .or(() -> intent.pushTo()
                        .filter(name -> !assignment.asks(Wish.PUSH_MAIN)
                                && !git.remotes(root).contains(name)))
                .map(name -> named(name, from))
                .or(() -> isNew
                        ? Optional.of(new Destination(Destination.Kind.OWN_BRANCH, Optional.empty(), baseOfNew(from)))
                        : Optional.empty());
    }

    /** Work goes on on the branch of the work that it builds on. Held work stays with the branch it was made for. */
    private Optional<Destination> inherited(List<EarlierWork> earlier) {
        return earlier.stream()
                .filter(work -> work.belongsTo(journal) || !assignment.asks(Wish.PUSH_MAIN))
                .flatMap(work -> {
                    Destination its = work.saved().destination();
                    Optional<String> branch = work.placement().branch().or(its::branch);
                    if (its.is(Destination.Kind.OWN_BRANCH)
                            || (work.isApplied() && its.is(Destination.Kind.PUSH_ONLY))) {
                        return Stream.of(branch.map(name -> named(name, Optional.empty()))
                                .orElse(new Destination(
                                        Destination.Kind.OWN_BRANCH,
                                        branch,
                                        its.start().filter(commits::isOnSomeRef).or(now::head))));
                    }
                    return branch
                            .filter(name -> work.belongsTo(journal)
                                    && its.is(Destination.Kind.CURRENT_BRANCH)
                                    && now.branches().containsKey(name))
                            .map(name -> named(name, Optional.empty()))
                            .stream();
                })
                .reduce((first, last) -> last);
    }

    private Destination named(String branch, Optional<String> from) {
        if (now.branch().equals(Optional.of(branch))) {
            return checkout(asksForCommits() ? Destination.Kind.CURRENT_BRANCH : Destination.Kind.CHECKOUT);
        }
        branches.workTreeOf(branch).ifPresent(folder -> {
            throw refusal("delivery.checkedOutElsewhere", branch, folder);
        });
        if (!now.branches().containsKey(branch)
                && !branches.canCreate(branch, now.branches().keySet())) {
            throw refusal("delivery.badBranchName", branch);
        }
        Optional<String> start = tipOf(branch);
        boolean pushesThere =
                assignment.task().intent().pushTo().filter(not(branch::equals)).isEmpty()
                        && !assignment.asks(Wish.PUSH_MAIN);
        if (pushesThere
                && !assignment.asks(Wish.FORCE_PUSH)
                && pusher.fetch(branch)
                        .filter(remote -> !commits.leadsTo(remote, start.orElseThrow()))
                        .isPresent()) {
            throw refusal(
                    "delivery.diverged",
                    branch,
                    commits.remoteFor(now.branch(), assignment.task().intent()).orElseThrow());
        }
        return new Destination(
                Destination.Kind.OWN_BRANCH,
                Optional.of(branch),
                start.or(() -> baseOfNew(from)),
                Optional.ofNullable(now.branches().get(branch)),
                false);
    }

    private Optional<String> baseOfNew(Optional<String> from) {
        return from.map(name -> tipOf(name)
                        .or(() -> git.commit(root, "refs/tags/" + name))
                        .orElseThrow(() -> refusal("delivery.unknownBase", name)))
                .or(() -> assignment.pullRequest().map(PullRequestPlan::start))
                .or(now::head);
    }

    /** The local branch, unless the remote's has all of its commits and more. */
    private Optional<String> tipOf(String branch) {
        Optional<String> local = Optional.ofNullable(now.branches().get(branch));
        Optional<String> remote = pusher.fetch(branch)
                .or(() -> commits.remoteFor(now.branch(), assignment.task().intent())
                        .map(name -> now.refs().get("refs/remotes/" + name + "/" + branch)));
        return remote.filter(tip -> local.stream().allMatch(own -> commits.leadsTo(own, tip)))
                .or(() -> local);
    }

    private Destination checkout(Destination.Kind kind) {
        return new Destination(kind, now.branch(), Optional.empty());
    }

    private static PctException refusal(String key, Object... values) {
        return PctException.of(ErrorKind.REFUSED, key, values);
    }
}
