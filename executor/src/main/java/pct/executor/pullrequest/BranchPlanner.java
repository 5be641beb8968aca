package pct.executor.pullrequest;

import static java.util.function.Predicate.not;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pct.executor.journal.Repair;
import pct.executor.journal.TaskJournal;
import pct.executor.push.PushRules;
import pct.executor.push.Remote;
import pct.executor.remote.RemoteAccess;
import pct.executor.report.Activity;
import pct.executor.report.PullRequestLink;
import pct.executor.step.Assignment;
import pct.executor.step.PullRequestPlan;
import pct.executor.step.Services;
import pct.executor.step.TaskContext;
import pct.forge.api.Forge;
import pct.forge.api.PullRequest;
import pct.forge.text.Marks;
import pct.router.BranchOrder;
import pct.router.Intent;
import pct.router.Wish;
import pct.rules.Section;
import pct.rules.error.ErrorKind;
import pct.rules.error.PctException;
import pct.system.log.Lines;
import pct.system.state.Ids;
import pct.workspace.git.RefState;

/** Decides the base and the branch of a task's pull request, and where that branch starts. */
public final class BranchPlanner {
    static final String STEP = "pull-request-plan";

    private static final int SLUG_CHARS = 32;
    private static final int MAX_NAMES = 100;

    private final Assignment assignment;
    private final TaskContext context;
    private final Services services;
    private final TaskJournal journal;
    private final Intent intent;
    private final Path root;
    private final RemoteAccess access;
    private final RefState local;

    BranchPlanner(Assignment assignment, TaskContext context) {
        this.assignment = assignment;
        this.context = context;
        this.services = context.services();
        this.journal = context.journal();
        this.intent = assignment.task().intent();
        this.root = assignment.project().root();
        this.access = services.remotesOf(root);
        this.local = RefState.of(services.git(), root);
    }

    /** That of the latest pass that has made one. */
    public static Optional<PullRequestPlan> latest(TaskJournal journal) {
        return journal.inEachPass(STEP, PullRequestPlan.class).reduce((earlier, later) -> later);
    }

    PullRequestPlan plan() {
        if (!services.config().mayPush()) {
            throw refusal("pr.pushSwitchedOff");
        }
        context.showProgress(Activity.Stage.START, assignment.language().say("pr.askingForge"));
        return journal.pullRequest()
                .filter(link -> Repair.pending(journal).isPresent()
                        || orderedBranch().filter(not(link.branch()::equals)).isEmpty())
                .map(this::forOpenOne)
                .orElseGet(this::forNewOne);
    }

    private PullRequestPlan forOpenOne(PullRequestLink link) {
        PullRequestPlan earlier = latest(journal).orElseThrow();
        PullRequest request = forgeOf(earlier.route()).pullRequest(link.number());
        if (!request.isOpen()) {
            journal.note(link.seen(request.state(), link.ci()));
            throw refusal(
                    request.state() == PullRequest.State.MERGED ? "pr.alreadyMerged" : "pr.noLongerOpen", link.url());
        }
        String head = access.fetch(earlier.route().toHead(), link.branch())
                .orElseThrow(() -> refusal("pr.branchGone", link.branch()));
        if (Repair.beganThisPass(journal) && !head.equals(link.commit())) {
            throw refusal("pr.othersPushed", LocalBranch.replyCommand(journal));
        }
        String baseCommit = access.fetch(earlier.route().toBase(), request.base())
                .orElseThrow(() -> refusal("pr.noSuchBase", request.base(), link.repository()));
        boolean merges = Repair.isToMerge(journal);
        if (merges || Repair.beganThisPass(journal)) {
            new LocalBranch(services.git(), root, journal).againstRepair(merges).ifPresent(why -> {
                throw new PctException(ErrorKind.REFUSED, why, null);
            });
        }
        if (assignment.inPlace()
                && local.branch()
                        .filter(List.of(link.branch(), request.base())::contains)
                        .isEmpty()) {
            throw refusal("pr.notCheckedOut", link.branch());
        }
        return new PullRequestPlan(
                earlier.route(),
                request.base(),
                baseCommit,
                link.branch(),
                true,
                head,
                earlier.digest(),
                false,
                Optional.of(head).filter(any -> merges));
    }

    private PullRequestPlan forNewOne() {
        PullRequestPlan.Route route = new RouteChooser(assignment, context).choose();
        Forge forge = forgeOf(route);
        Remote seen = access.lookUp(route.toBase());
        String usual = seen.defaultBranch()
                .filter(seen.branches()::containsKey)
                .orElseGet(() -> forge.repository().orElseThrow().defaultBranch());
        PushRules rules = new PushRules(intent, true, assignment.settings().protectedBranches(), Optional.of(seen));
        Predicate<String> isProtected = name -> name.equals(usual)
                || rules.isProtected(name)
                || (seen.branches().containsKey(name) && forge.isProtected(name));
        Optional<String> ordered = orderedBranch();
        Optional<String> feature = local.branch().filter(not(isProtected));
        // "On the release branch" names the base, if no work may be pushed to that branch.
        String base = intent.base()
                .or(() -> Stream.of(
                                intent.branch().flatMap(BranchOrder::from),
                                ordered.filter(name -> intent.pushTo().isEmpty())
                                        .filter(isProtected),
                                local.branch().filter(any -> feature.isEmpty()))
                        .flatMap(Optional::stream)
                        .filter(seen.branches()::containsKey)
                        .findFirst())
                .orElse(usual);
        if (intent.asks(Wish.PUSH_MAIN) || intent.pushTo().equals(Optional.of(base))) {
            throw refusal("pr.pushToBase", base);
        }
        String baseCommit = access.fetch(route.toBase(), seen, base)
                .orElseThrow(() -> refusal("pr.noSuchBase", base, route.repository()));
        Optional<String> from = feature.filter(name -> base.equals(usual)
                && local.head().isPresent()
                && intent.branch().flatMap(BranchOrder::from).isEmpty());
        String start = from.flatMap(any -> local.head()).orElse(baseCommit);
        String digest = Ids.of(String.join("\n", assignment.task().instruction(), base, from.orElse(""), forge.user()));
        Remote heads = route.toHead().equals(route.toBase()) ? seen : access.lookUp(route.toHead());
        Optional<String> chosen =
                ordered.filter(name -> intent.pushTo().isPresent() || (!name.equals(base) && !isProtected.test(name)));
        if (chosen.isPresent()
                && intent.branch().filter(order -> !order.mayBeMade()).isPresent()
                && !exists(chosen.get(), heads)) {
            throw refusal("pr.noSuchBranch", chosen.get());
        }
        String branch =
                chosen.orElseGet(() -> freeName(digest, heads, name -> forge.find(route.headRepository(), name, base)));
        boolean isRepeat = !assignment.followsUp()
                && !assignment.inPlace()
                && (chosen.isEmpty()
                        ? exists(branch, heads)
                        : forge.find(route.headRepository(), branch, base).stream()
                                .anyMatch(request ->
                                        request.isOpen() && request.body().contains(Marks.ofTask(digest))));
        return new PullRequestPlan(
                route, base, baseCommit, branch, chosen.isPresent(), start, digest, isRepeat, Optional.empty());
    }

    private Optional<String> orderedBranch() {
        return intent.pushTo()
                .filter(not(services.git().remotes(root)::contains))
                .or(() -> intent.branch().flatMap(BranchOrder::name));
    }

    /** The same task gets the same name, and so finds its pull request, until that has been merged or closed. */
    private String freeName(String digest, Remote heads, Function<String, List<PullRequest>> requestsFrom) {
        String words = services.rules()
                .erase(
                        Section.DELIVERY_ENDINGS,
                        services.redactor().text(assignment.task().instruction()));
        String slug = Lines.shorten(
                        Lines.oneLine(words)
                                        .toLowerCase(Locale.ROOT)
                                        .replaceAll("https?://\\S+|[^a-z0-9]+", "-")
                                        .replaceAll("-+", "-")
                                + "-",
                        SLUG_CHARS)
                .replaceFirst("[^-]*$", "")
                .replaceAll("^-+|(?<=-)-+", "");
        // A branch called pct blocks every name below it.
        String first = (exists("pct", heads) ? "pct-" : "pct/") + slug + digest.substring(0, 6);
        return IntStream.rangeClosed(1, MAX_NAMES)
                .mapToObj(count -> count == 1 ? first : first + "-" + count)
                .filter(name -> !exists(name, heads) || mayGoOn(name, heads, requestsFrom.apply(name)))
                .findFirst()
                .orElse(first + "-" + Ids.random());
    }

    /** Work in the checkout cannot start from the branch, so it must hold that already. */
    private boolean mayGoOn(String name, Remote heads, List<PullRequest> requests) {
        return (requests.isEmpty() || requests.stream().anyMatch(PullRequest::isOpen))
                && (!assignment.inPlace()
                        || Optional.ofNullable(heads.branches().get(name))
                                .filter(tip ->
                                        !services.git().succeeds(root, "", "merge-base", "--is-ancestor", tip, "HEAD"))
                                .isEmpty());
    }

    private boolean exists(String branch, Remote heads) {
        return local.branches().containsKey(branch) || heads.branches().containsKey(branch);
    }

    private Forge forgeOf(PullRequestPlan.Route route) {
        return services.forges()
                .writesTo(route.repository(), context.forgeWaits())
                .forge();
    }

    private static PctException refusal(String key, Object... values) {
        return PctException.of(ErrorKind.REFUSED, key, values);
    }
}
