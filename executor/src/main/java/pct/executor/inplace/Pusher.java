package pct.executor.inplace;

import static java.util.function.Predicate.not;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import pct.executor.deliver.DeliveryResult;
import pct.executor.deliver.PushMessages;
import pct.executor.journal.TaskJournal;
import pct.executor.push.PushRules;
import pct.executor.push.Remote;
import pct.executor.report.Activity;
import pct.executor.report.Changes;
import pct.executor.report.Outcome;
import pct.executor.report.Pushed;
import pct.executor.report.Verdict;
import pct.executor.step.Assignment;
import pct.executor.step.Services;
import pct.executor.step.StepRunner;
import pct.executor.step.TaskContext;
import pct.router.Wish;
import pct.system.process.Ending;
import pct.system.process.Launch;
import pct.system.process.ShellWords;
import pct.terminal.engine.OutputReader;
import pct.terminal.engine.Step;
import pct.workspace.git.Commits;
import pct.workspace.git.Snapshot;

/** Pushes a task's work once it has been checked. */
public final class Pusher {
    private static final Duration LOOK_UP_LIMIT = Duration.ofSeconds(30);
    private static final int COMPLAINT_LINES = 40;
    private static final String READY = "ready";
    private static final String PUSH = "push";

    private final Assignment assignment;
    private final Services services;
    private final TaskJournal journal;
    private final StepRunner steps;
    private final Commits commits;
    private final ChangeTracker tracker;
    private final Snapshot origin;
    private final PushMessages say;
    private Optional<String> name = Optional.empty();
    private Optional<Remote> remote = Optional.empty();

    private record Choice(Optional<String> remote) {}

    private record Answer(Ending ending, Optional<Remote> remote, List<String> output) {}

    public Pusher(Assignment assignment, TaskContext context, StepRunner steps, ChangeTracker tracker) {
        this.assignment = assignment;
        this.services = context.services();
        this.journal = context.journal();
        this.steps = steps;
        this.commits = new Commits(services.git(), assignment.project().root());
        this.tracker = tracker;
        this.origin = tracker.origin();
        this.say = new PushMessages(assignment.language(), journal.runId());
    }

    /** Whether the pass before this one did its work well, and failed only to push it. */
    public static boolean wasLeftUnpushed(TaskJournal journal) {
        return journal.inPass(journal.pass() - 1, READY, Boolean.class).isPresent();
    }

    /** Chooses the remote and notes what it holds, before the agent can have a say in either. */
    public PushRules prepare() {
        if (assignment.asks(Wish.PUSH) && services.config().mayPush()) {
            name = journal.step(
                            "remote",
                            Choice.class,
                            () -> new Choice(commits.remoteFor(
                                    origin.branch(), assignment.task().intent())))
                    .remote();
            remote = name.flatMap(chosen -> assignment.oneRun()
                    ? Optional.of(Remote.remembered(chosen, commits, origin))
                    : lookUp(chosen, "0-remote").remote());
        }
        return rules();
    }

    /** Pushes if that was asked for and the verdict allows it. Otherwise, tells of a push that the agent has made. */
    public DeliveryResult deliver(Verdict verdict) {
        DeliveryResult branch = verdict.outcome().isSuccess() && assignment.asks(Wish.PUSH)
                ? push(verdict, tracker.changes(), tracker.latest())
                : new DeliveryResult(verdict);
        DeliveryResult delivery = branch.verdict().outcome().isSuccess() && assignment.asks(Wish.PUSH_TAGS)
                ? new DeliveryResult(say.tagsLeftToTheUser(), branch.pushed(), branch.warnings())
                : branch;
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
        if (name.isEmpty()) {
            return new DeliveryResult(
                    services.config().mayPush()
                            ? say.noRemote(assignment.task().intent().pushRemote())
                            : say.switchedOff());
        }
        if (remote.isEmpty()) {
            Answer second = lookUp(name.get(), "remote-again");
            if (second.remote().isEmpty()) {
                return new DeliveryResult(say.failed(name.get(), second.ending(), second.output()));
            }
            remote = second.remote();
        }
        PushRules rules = rules();
        List<String> going = commits.reachable(
                checked.head().stream().toList(),
                Stream.concat(
                                rules.remote().orElseThrow().branches().values().stream(),
                                Stream.of(origin, checked)
                                        .flatMap(seen ->
                                                seen.refsUnder("refs/remotes/" + name.get() + "/").values().stream()))
                        .toList());
        Optional<Verdict> objection = objection(changes, checked, going);
        if (objection.isPresent()) {
            return new DeliveryResult(objection.get());
        }
        PushRules.Destination to =
                rules.destination(checked.branch(), "pct/" + journal.runId() + "-" + journal.number());
        Pushed pushed = new Pushed(name.get(), to.branch(), checked.head().orElseThrow());
        Answer answer = push(pushed, Optional.of(rules.lease(to.branch())).filter(lease -> to.force()));
        if (answer.ending().exitCode() != 0) {
            return new DeliveryResult(say.failed(name.get(), answer.ending(), answer.output()));
        }
        List<String> warnings = new ArrayList<>();
        to.insteadOf().ifPresent(branch -> warnings.add(say.diverted(branch, pushed, checked.branch())));
        Optional.of(going.stream().filter(not(changes.commits()::contains)).toList())
                .filter(not(List::isEmpty))
                .ifPresent(earlier -> warnings.add(say.earlierCommitsPushed(earlier)));
        Optional.of(rules.lease(to.branch()))
                .filter(old -> to.force() && answer.output().stream().anyMatch(line -> line.startsWith("+\t")))
                .ifPresent(old -> warnings.add(say.forced(pushed, old)));
        if (verdict.outcome() == Outcome.UNVERIFIED) {
            warnings.add(say.unverified());
        } else if (!checked.dirty().isEmpty()) {
            warnings.add(say.leftBehind(checked.dirty()));
        }
        return new DeliveryResult(verdict, Optional.of(pushed), warnings);
    }

    /** The user's word covers the task's own commits and those from before it, on the branch where it worked. */
    private Optional<Verdict> objection(Changes changes, Snapshot checked, List<String> going) {
        if (checked.head().isEmpty() || changes.stranded()) {
            return Optional.of(say.notCheckedOut());
        }
        if (journal.has(PUSH) || steps.job(PUSH).startedAt().isPresent()) {
            return Optional.empty();
        }
        if (!commits.isCheckedOut(checked.head().get())) {
            return Optional.of(say.notCheckedOut());
        }
        if (!checked.branchOrHead().equals(origin.branchOrHead())
                && !changes.switchedTo().equals(Optional.of(checked.branchOrHead()))) {
            return Optional.of(say.switchedByOthers(checked.branchOrHead()));
        }
        List<String> others = commits.newSince(
                origin, going.stream().filter(not(changes.commits()::contains)).toList());
        return others.isEmpty() ? Optional.empty() : Optional.of(say.madeByOthers(others));
    }

    /** git moves a remote-tracking branch when it pushes. */
    private Optional<Pushed> agentsOwn() {
        Map<String, String> before = origin.refsUnder("refs/remotes/");
        return new TreeMap<>(tracker.latest().refsUnder("refs/remotes/"))
                .entrySet().stream()
                        .filter(ref -> tracker.changes().commits().contains(ref.getValue())
                                && !ref.getValue().equals(before.get(ref.getKey())))
                        .filter(ref -> commits.wasPushed(ref.getKey()))
                        .map(ref -> new Pushed(
                                ref.getKey().split("/", 2)[0], ref.getKey().split("/", 2)[1], ref.getValue()))
                        .findFirst();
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
                assignment.settings().protectedBranches(),
                before.map(old -> new Remote(
                        old.name(), remote.flatMap(Remote::defaultBranch).or(old::defaultBranch), old.branches())));
    }

    private Answer lookUp(String remoteName, String stepName) {
        List<String> refs = new ArrayList<>();
        OutputReader silent = line -> {
            refs.add(line);
            return List.of();
        };
        return git(
                stepName,
                List.of("ls-remote", "--symref", "--", remoteName, "HEAD", "refs/heads/*"),
                LOOK_UP_LIMIT,
                Optional.of(silent),
                () -> Optional.of(Remote.parse(remoteName, refs)));
    }

    /** Pushing the same commit again changes nothing, so a crash around this step is harmless. */
    private Answer push(Pushed pushed, Optional<String> lease) {
        String ref = "refs/heads/" + pushed.branch();
        List<String> arguments =
                new ArrayList<>(List.of("push", "--porcelain", "--no-follow-tags", "--recurse-submodules=check"));
        lease.ifPresent(commit -> arguments.add("--force-with-lease=" + ref + ":" + commit));
        arguments.addAll(List.of("--", pushed.remote(), pushed.commit() + ":" + ref));
        return git(PUSH, arguments, assignment.settings().checkTimeoutOrDefault(), Optional.empty(), Optional::empty);
    }

    /** A job has no terminal, so neither git nor ssh can wait for a password on one. */
    private Answer git(
            String stepName,
            List<String> arguments,
            Duration limit,
            Optional<OutputReader> reader,
            Supplier<Optional<Remote>> found) {
        Launch launch = Launch.of(
                        Stream.concat(Stream.of(services.git().file().toString()), arguments.stream())
                                .toList(),
                        assignment.project().root(),
                        services.environment())
                .with(Map.of("GIT_TERMINAL_PROMPT", "0", "GCM_INTERACTIVE", "never", "SSH_ASKPASS_REQUIRE", "never"));
        String command = "git " + ShellWords.join(arguments);
        return steps.run(
                Activity.Stage.GIT,
                stepName,
                command,
                new Step("git " + arguments.get(0), launch, limit, reader, Optional.empty()),
                Answer.class,
                (job, ending) -> new Answer(
                        ending,
                        ending.exitCode() == 0 ? found.get() : Optional.empty(),
                        job.log().lastLines(COMPLAINT_LINES)));
    }
}
