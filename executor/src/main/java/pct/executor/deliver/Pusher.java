package pct.executor.deliver;

import static java.util.function.Predicate.not;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import pct.executor.journal.Acceptance;
import pct.executor.journal.TaskJournal;
import pct.executor.push.PushRules;
import pct.executor.push.Remote;
import pct.executor.remote.GitRemote;
import pct.executor.report.Outcome;
import pct.executor.report.Pushed;
import pct.executor.report.Verdict;
import pct.executor.step.Assignment;
import pct.executor.step.ConfinedSteps;
import pct.executor.step.PullRequestPlan;
import pct.executor.step.Services;
import pct.executor.step.StepRunner;
import pct.executor.step.TaskContext;
import pct.executor.step.WorkFolder;
import pct.executor.step.WriteGate;
import pct.executor.verify.CheckVerdicts;
import pct.executor.verify.Verdicts;
import pct.router.TaskKind;
import pct.router.Wish;
import pct.rules.error.ErrorKind;
import pct.rules.error.PctException;
import pct.system.log.Lines;
import pct.workspace.git.Commits;
import pct.workspace.git.RefState;

/** Pushes a commit that has been checked, under the task's {@link PushRules}. */
public final class Pusher {
    private static final String PUSH = "push";

    private final Assignment assignment;
    private final Services services;
    private final TaskJournal journal;
    private final StepRunner steps;
    private final RemoteCalls calls;
    private final HookSteps hooks;
    private final CheckVerdicts checkVerdicts;
    private final Commits commits;
    private final RefState origin;
    private final PushMessages say;
    private Optional<String> name = Optional.empty();
    private Optional<Remote> remote = Optional.empty();

    private record Choice(Optional<String> remote) {}

    /**
     * What is to be pushed.
     *
     * @param checked the commit and its branch, with the refs of that time
     * @param own the task's commits
     * @param folder where the pre-push hook runs
     * @param objection is given other people's commits that were made since the task began and would go along
     */
    public record Outgoing(
            RefState checked,
            List<String> own,
            boolean isCheckedOut,
            WorkFolder folder,
            Function<List<String>, Optional<Verdict>> objection) {}

    /** {@code origin} is the repository as the task first found it. */
    public Pusher(Assignment assignment, TaskContext context, StepRunner steps, RefState origin) {
        this.assignment = assignment;
        this.services = context.services();
        this.journal = context.journal();
        this.steps = steps;
        this.calls = new RemoteCalls(assignment, services, steps);
        this.hooks = new HookSteps(new ConfinedSteps(assignment, context, steps));
        this.checkVerdicts = new CheckVerdicts(Verdicts.of(context));
        this.commits = new Commits(services.git(), assignment.project().root());
        this.origin = origin;
        this.say = new PushMessages(assignment.language(), journal.runId());
    }

    /** Chooses the remote and notes what it holds, before the agent can have a say in either. */
    public PushRules prepare() {
        if (assignment.asks(Wish.PUSH) && services.config().mayPush()) {
            name = journal.step(
                            "remote",
                            Choice.class,
                            () -> new Choice(assignment
                                    .pullRequest()
                                    .map(plan -> plan.route().toHead().name())
                                    .or(() -> commits.remoteFor(
                                            origin.branch(), assignment.task().intent()))))
                    .remote();
            remote = name.flatMap(chosen -> assignment.oneRun()
                    ? Optional.of(Remote.remembered(chosen, commits, origin))
                    : calls.lookUp("0-remote", chosen).remote());
        }
        return rules();
    }

    /** The commit of a branch on the remote that {@link #prepare} saw. It is fetched if the repository lacks it. */
    public Optional<String> fetch(String branch) {
        return remote.map(Remote::branches)
                .map(branches -> branches.get(branch))
                .map(commit -> {
                    if (services.git().commit(commits.root(), commit).isEmpty()) {
                        RemoteCalls.Answer answer = calls.fetch("0-fetch", name.orElseThrow(), branch);
                        if (services.git().commit(commits.root(), commit).isEmpty()) {
                            throw PctException.of(
                                    ErrorKind.TOOL_FAILED,
                                    "push.cannotFetch",
                                    name.get(),
                                    branch,
                                    String.join("\n", Lines.last(answer.output(), 2)));
                        }
                    }
                    return commit;
                });
    }

    /** A name for a branch of this task's own. A branch called {@code pct} blocks every name below it. */
    public String spareBranch() {
        boolean blocked = origin.branches().containsKey("pct")
                || remote.filter(it -> it.branches().containsKey("pct")).isPresent();
        return (blocked ? "pct-" : "pct/") + journal.runId() + "-" + journal.number();
    }

    public boolean hasBegun() {
        return journal.has(PUSH) || steps.job(PUSH).startedAt().isPresent();
    }

    public DeliveryResult push(Verdict verdict, Outgoing outgoing) {
        if (name.isEmpty()) {
            return new DeliveryResult(
                    services.config().mayPush()
                            ? say.noRemote(assignment.task().intent().pushRemote())
                            : say.switchedOff());
        }
        if (remote.isEmpty()) {
            RemoteCalls.Answer second = calls.lookUp("remote-again", name.get());
            if (second.remote().isEmpty()) {
                return new DeliveryResult(
                        say.failed(name.get(), second.ending(), second.output(), outgoing.isCheckedOut()));
            }
            remote = second.remote();
        }
        PushRules rules = rules();
        RefState checked = outgoing.checked();
        Stream<String> tracked = Stream.concat(
                Stream.concat(
                        remote.get().branches().values().stream(),
                        assignment.pullRequest().map(PullRequestPlan::baseCommit).stream()),
                Stream.of(origin, checked)
                        .flatMap(seen -> seen.refsUnder("refs/remotes/" + name.get() + "/").values().stream()));
        List<String> others = commits
                .reachable(
                        checked.head().stream().toList(),
                        Stream.concat(rules.remote().orElseThrow().branches().values().stream(), tracked)
                                .toList())
                .stream()
                .filter(not(outgoing.own()::contains))
                .toList();
        Optional<Verdict> objection = outgoing.objection()
                .apply(hasBegun() ? List.of() : commits.newSince(origin, others))
                .or(() -> privateCommitsAmong(others))
                .or(() -> markersIn(checked.head().orElseThrow(), others));
        if (objection.isPresent()) {
            return new DeliveryResult(objection.get());
        }
        PushRules.Destination to = rules.destination(
                checked.branch(),
                assignment.pullRequest().map(PullRequestPlan::branch).orElseGet(this::spareBranch));
        Pushed pushed = new Pushed(name.get(), to.branch(), checked.head().orElseThrow());
        Optional<String> lease = Optional.of(rules.lease(to.branch())).filter(any -> to.force());
        Optional<Verdict> refusal = hasBegun() ? Optional.empty() : beforePush(pushed, outgoing);
        if (refusal.isPresent()) {
            return new DeliveryResult(refusal.get());
        }
        if (!journal.has(PUSH)) {
            GitRemote through = assignment
                    .pullRequest()
                    .map(plan -> plan.route().toHead())
                    .orElse(GitRemote.forPushing(pushed.remote()));
            services.gate()
                    .await(journal, Optional.of(new WriteGate.Push(through, pushed.branch(), pushed.commit(), false)));
        }
        RemoteCalls.Answer answer = calls.push(PUSH, pushed, lease);
        if (answer.ending().exitCode() != 0 && !hasArrivedAnyway(pushed, answer)) {
            return new DeliveryResult(
                    say.failed(name.get(), answer.ending(), answer.output(), outgoing.isCheckedOut()));
        }
        List<String> warnings = new ArrayList<>();
        to.insteadOf().ifPresent(branch -> warnings.add(say.diverted(branch, pushed, checked.branch())));
        if (!others.isEmpty()) {
            warnings.add(say.earlierCommitsPushed(others));
        }
        lease.filter(any -> answer.output().stream().anyMatch(line -> line.startsWith("+\t")))
                .ifPresent(old -> warnings.add(say.forced(pushed, old)));
        if (verdict.outcome() == Outcome.UNVERIFIED) {
            warnings.add(say.unverified());
        }
        return new DeliveryResult(verdict, Optional.of(pushed), warnings);
    }

    /** A task that was to push tags has not done all that was asked. */
    public DeliveryResult leavingTags(DeliveryResult result) {
        return result.verdict().outcome().isSuccess() && assignment.asks(Wish.PUSH_TAGS)
                ? new DeliveryResult(say.tagsLeftToTheUser(), result.pushed(), result.warnings())
                : result;
    }

    /** The remote may have taken a push whose answer was lost. git marks a ref that it knows to be refused with a {@code !}. */
    private boolean hasArrivedAnyway(Pushed pushed, RemoteCalls.Answer answer) {
        return answer.output().stream().noneMatch(line -> line.startsWith("!\t"))
                && !answer.ending().isCancellation()
                && steps.forComparison(() -> calls.lookUp("remote-after", pushed.remote()))
                        .remote()
                        .filter(now -> pushed.commit().equals(now.branches().get(pushed.branch())))
                        .isPresent();
    }

    /** A pull request from a protected branch is for the task's work, and not for what the user has left unpushed there. */
    private Optional<Verdict> privateCommitsAmong(List<String> others) {
        boolean isAllowed = hasBegun() || assignment.kind() == TaskKind.GIT || Acceptance.isOutright(journal);
        return assignment
                .pullRequest()
                .filter(plan -> plan.startsAtBase() && !plan.isNameChosen() && !isAllowed && !others.isEmpty())
                .map(plan -> commits.reachable(origin.head().stream().toList(), List.of(plan.baseCommit())).stream()
                        .filter(others::contains)
                        .toList())
                .filter(not(List::isEmpty))
                .map(say::privateCommits);
    }

    private Optional<Verdict> markersIn(String head, List<String> earlier) {
        return Optional.of(earlier)
                .filter(any -> !hasBegun() && assignment.acceptance().isEmpty())
                .map(ids -> new OutgoingMarkers(commits, assignment.instruction(services.rules())).in(head, ids))
                .filter(not(List::isEmpty))
                .map(say::markersWouldBePushed);
    }

    /** Does what git would do with the pre-push hook, so that the hook gets no credentials. Returns why that has failed. */
    private Optional<Verdict> beforePush(Pushed pushed, Outgoing outgoing) {
        String local = outgoing.checked()
                .branch()
                .map(branch -> "refs/heads/" + branch)
                .orElse("HEAD");
        String theirs = remote.orElseThrow()
                .branches()
                .getOrDefault(pushed.branch(), "0".repeat(pushed.commit().length()));
        String refs = String.join(" ", local, pushed.commit(), "refs/heads/" + pushed.branch(), theirs) + "\n";
        String url = services.git()
                .answer(commits.root(), "remote", "get-url", "--push", "--", pushed.remote())
                .orElse("")
                .replaceFirst("(?<=^https?://)[^/]*@", "");
        return hooks.run("pre-push", List.of(pushed.remote(), url), refs, outgoing.folder())
                .filter(run -> run.ending().exitCode() != 0)
                .map(run -> {
                    Verdict failure =
                            say.failed(pushed.remote(), run.ending(), run.log().lastLines(2), outgoing.isCheckedOut());
                    return new Verdict(failure.outcome(), failure.reason() + checkVerdicts.hint(run.need()));
                })
                .or(() -> Optional.of("lfs-push")
                        .filter(any -> hooks.hasLargeFiles())
                        .map(step -> calls.pushLargeFiles(step, pushed.remote(), refs))
                        .filter(sent -> sent.ending().exitCode() != 0)
                        .map(sent ->
                                say.failed(pushed.remote(), sent.ending(), sent.output(), outgoing.isCheckedOut())));
    }

    /** The branches are those from before the task's first pass: a later look must not widen a lease. */
    private PushRules rules() {
        Optional<Remote> before = name.map(chosen -> journal.once(
                "remote-before",
                Remote.class,
                () -> remote.orElseGet(() -> Remote.remembered(chosen, commits, origin))));
        return new PushRules(
                assignment.task().intent(),
                services.config().mayPush(),
                Stream.concat(
                                assignment.settings().protectedBranches().stream(),
                                assignment.pullRequest().map(PullRequestPlan::base).stream())
                        .toList(),
                before.map(old -> new Remote(
                        old.name(), remote.flatMap(Remote::defaultBranch).or(old::defaultBranch), old.branches())));
    }
}
