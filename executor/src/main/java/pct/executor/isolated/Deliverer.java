package pct.executor.isolated;

import static java.util.Objects.requireNonNull;
import static java.util.function.Predicate.not;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import pct.executor.deliver.DeliveryResult;
import pct.executor.deliver.HookSteps;
import pct.executor.deliver.Pusher;
import pct.executor.journal.Acceptance;
import pct.executor.journal.Applied;
import pct.executor.journal.TaskJournal;
import pct.executor.push.PushRules;
import pct.executor.report.Placement;
import pct.executor.report.Verdict;
import pct.executor.step.Assignment;
import pct.executor.step.ConfinedSteps;
import pct.executor.step.Services;
import pct.executor.step.StepRunner;
import pct.executor.step.TaskContext;
import pct.executor.step.WorkFolder;
import pct.executor.verify.Verdicts;
import pct.router.Wish;
import pct.system.state.Ids;
import pct.workspace.apply.CheckoutUpdate;
import pct.workspace.apply.CheckoutWriter;
import pct.workspace.apply.ContentStore;
import pct.workspace.change.Change;
import pct.workspace.commit.Hooks;
import pct.workspace.git.Commits;
import pct.workspace.git.Git;
import pct.workspace.git.LocalBranches;
import pct.workspace.git.RefState;
import pct.workspace.git.RepoPath;
import pct.workspace.work.GitWork;
import pct.workspace.work.TaskWork;

/** Puts work that has succeeded into the user's project, and pushes it if that was asked for. */
final class Deliverer {
    /** How often the project may change under a delivery before the work is held. */
    private static final int MAX_TRIES = 4;

    private final Assignment assignment;
    private final Services services;
    private final TaskJournal journal;
    private final HookSteps hookSteps;
    private final WorkspaceFiles files;
    private final CommitBuilder builder;
    private final Pusher pusher;
    private final PushRules pushRules;
    private final DeliveryMessages say;
    private final Objections objections;
    private final ContentStore contents;
    private final Git git;
    private final Path root;

    /** What one inspection of the project found: an objection, a plan, or neither if the branch has moved. */
    private record Inspection(Optional<Verdict> objection, Optional<UpdatePlanner.Plan> plan, Optional<String> branch) {
        static Inspection against(Verdict objection) {
            return new Inspection(Optional.of(objection), Optional.empty(), Optional.empty());
        }
    }

    Deliverer(
            Assignment assignment,
            TaskContext context,
            StepRunner steps,
            WorkspaceFiles files,
            CommitBuilder builder,
            Pusher pusher,
            PushRules pushRules) {
        this.assignment = assignment;
        this.services = context.services();
        this.journal = context.journal();
        this.hookSteps = new HookSteps(new ConfinedSteps(assignment, context, steps));
        this.files = files;
        this.builder = builder;
        this.pusher = pusher;
        this.pushRules = pushRules;
        this.git = services.git();
        this.root = assignment.project().root();
        this.say = new DeliveryMessages(assignment.language(), Verdicts.of(context));
        this.objections = new Objections(assignment, files, say, git);
        this.contents = new ContentStore(
                services.home(), requireNonNull(journal.folder().getParent()));
    }

    DeliveryResult deliver(Verdict success, Function<String, Verdict> checkAgain) {
        if (files.destination().is(Destination.Kind.PUSH_ONLY)) {
            return push(success, files.destination().start());
        }
        Verdict verdict = success;
        for (int tries = 1; tries <= MAX_TRIES && verdict.outcome().isSuccess(); tries++) {
            String name = "delivery-" + tries;
            Inspection inspection = journal.step(name, Inspection.class, () -> inspect(name));
            if (inspection.objection().isPresent()) {
                return new DeliveryResult(inspection.objection().get());
            }
            if (inspection.plan().isEmpty()) {
                verdict = checkAgain.apply("moved-" + tries);
            } else if (journal.step(name + "/done", Boolean.class, () -> apply(inspection))) {
                runPostCommitHook();
                DeliveryResult result =
                        builder.isWanted() ? push(verdict, builder.built().head()) : new DeliveryResult(verdict);
                return result.warning(warnings(inspection.plan().get()));
            }
        }
        return new DeliveryResult(verdict.outcome().isSuccess() ? say.keepsChanging() : say.failsOnNewCommits(verdict));
    }

    private Inspection inspect(String name) {
        BuiltCommits built = builder.built();
        boolean commits = builder.isWanted();
        Optional<Verdict> objection = objections
                .fromProject(commits)
                .or(objections::needingCheckout)
                .or(() -> assignment.acceptance().isPresent() ? Optional.empty() : objections.forUser());
        if (objection.isPresent()) {
            return Inspection.against(objection.get());
        }
        if (commits && !builder.base().equals(built.base())) {
            return builder.isHistory() || assignment.conflictingHead().isPresent()
                    ? Inspection.against(say.historyMoved())
                    : new Inspection(Optional.empty(), Optional.empty(), Optional.empty());
        }
        if (commits && !files.start().editedSince().isEmpty()) {
            return Inspection.against(say.entangled(files.start().editedSince()));
        }
        if (commits && !built.conflicts().isEmpty()) {
            Set<RepoPath> users = files.baseline().usersWork().paths();
            return Inspection.against(
                    built.conflicts().stream().anyMatch(users::contains)
                                    || built.base().equals(files.baseline().head())
                            ? say.entangled(built.conflicts())
                            : say.conflict(built.conflicts()));
        }
        UpdatePlanner planner = new UpdatePlanner(
                files, built, git, contents, journal.passFolder().resolve(name));
        Destination destination = files.destination();
        Optional<String> branch = destination.isCheckout()
                ? destination.branch().filter(any -> commits)
                : Optional.of(destination.branch().orElseGet(this::newBranchName));
        UpdatePlanner.Plan plan = !destination.isCheckout()
                ? planner.onOwnBranch(branch.orElseThrow())
                : commits ? planner.onCurrentBranch() : planner.uncommitted();
        return plan.conflicts().isEmpty()
                ? new Inspection(Optional.empty(), Optional.of(plan), branch)
                : Inspection.against(say.conflict(plan.conflicts()));
    }

    /** The name that the agent gave its branch, if nothing here or on the remote has it. */
    private String newBranchName() {
        RefState now = RefState.of(git, root);
        Set<String> taken = new HashSet<>(now.branches().keySet());
        now.refsUnder("refs/remotes/").keySet().forEach(name -> taken.add(name.substring(name.indexOf('/') + 1)));
        pushRules.remote().ifPresent(remote -> taken.addAll(remote.branches().keySet()));
        now.branch().ifPresent(taken::add);
        LocalBranches branches = new LocalBranches(git, root);
        return Stream.concat(
                        files.work().git().branch().filter(not(pushRules::isProtected)).stream(),
                        Stream.of(pusher.spareBranch()))
                .filter(name -> branches.canCreate(name, taken))
                .findFirst()
                .orElseGet(() -> "pct-" + Ids.random());
    }

    /** After a crash this runs again, and finishes what is half done or takes it back. */
    private boolean apply(Inspection inspection) {
        CheckoutUpdate update = inspection.plan().orElseThrow().update();
        CheckoutWriter writer =
                new CheckoutWriter(git, root, contents, files.copy().store().scratch());
        String reason = "pct: run " + journal.runId();
        boolean hadBegun = Applied.in(journal, journal.pass()).isPresent();
        boolean done = hadBegun && writer.hasArrived(update);
        if (!done && objections.fromProject(builder.isWanted()).isEmpty()) {
            new Applied(services.clock().instant(), update).recordIn(journal);
            done = writer.apply(update, reason);
        } else if (!done && hadBegun) {
            writer.takeBack(update, reason);
        }
        if (!done) {
            new Applied(services.clock().instant(), CheckoutUpdate.NONE).recordIn(journal);
        } else {
            journal.note(new Placement(
                    Placement.State.APPLIED,
                    inspection.branch(),
                    builder.isWanted() ? builder.built().commits() : List.of(),
                    journal.placement().orElseThrow().size()));
        }
        return done;
    }

    /** As in git, its result does not count. A hook that the task has just changed is not run. */
    private void runPostCommitHook() {
        if (!files.destination().isCheckout() || builder.built().commits().isEmpty()) {
            return;
        }
        Hooks hooks = Hooks.of(git, root);
        if (hooks.find("post-commit").isPresent()
                && hooks.among(files.agentsPaths()).isEmpty()) {
            hookSteps.run(
                    "post-commit", List.of(), "", WorkFolder.inPlace(assignment.project(), services.environment()));
        }
    }

    private DeliveryResult push(Verdict verdict, Optional<String> head) {
        if (!assignment.asks(Wish.PUSH) || head.isEmpty()) {
            return pusher.leavingTags(new DeliveryResult(verdict));
        }
        Placement placement = journal.placement().orElseThrow();
        RefState checked = journal.step(
                "pushing", RefState.class, () -> new RefState(head, placement.branch(), Commits.refs(git, root)));
        return pusher.leavingTags(pusher.push(
                verdict,
                new Pusher.Outgoing(
                        checked,
                        Stream.concat(
                                        journal.reports().flatMap(report -> report.placement().stream()),
                                        Stream.of(placement))
                                .flatMap(each -> each.commits().stream())
                                .toList(),
                        placement.branch().equals(git.branch(root)),
                        hookFolder(head),
                        others -> others.isEmpty() || Acceptance.isOutright(journal)
                                ? Optional.empty()
                                : Optional.of(say.othersWouldBePushed(others)))));
    }

    /** The checkout may be on another branch, and has the user's uncommitted work. */
    private WorkFolder hookFolder(Optional<String> head) {
        if (Hooks.of(git, root).find("pre-push").isPresent()) {
            journal.doOnce("pre-push/view", () -> files.show(head, Change.NONE, head));
        }
        return files.workFolder();
    }

    private List<String> warnings(UpdatePlanner.Plan plan) {
        TaskWork work = files.work();

        return Stream.of(
                        say.warning("delivery.mergedWithUsersEdits", builder.isWanted() ? List.of() : plan.merged()),
                        Optional.of(assignment.language().say("delivery.nothingToCommit"))
                                .filter(any -> builder.isWanted()
                                        && !assignment.isRepeat()
                                        && builder.built()
                                                .head()
                                                .equals(builder.built().base())),
                        say.warning(
                                "delivery.tookAlong",
                                builder.built().commits().isEmpty()
                                                || (assignment.followsUp() && !assignment.asks(Wish.COMMIT_ALL))
                                        ? List.of()
                                        : files.start().included().paths()),
                        say.warning(
                                "delivery.alsoInCheckout",
                                journal.find(WorkspaceFiles.Before.STEP, WorkspaceFiles.Before.class)
                                        .filter(before -> !files.destination().isCheckout()
                                                && before.placement().state() == Placement.State.APPLIED
                                                && before.placement().commits().isEmpty())
                                        .map(before -> before.saved().whole().paths())
                                        .orElse(Set.of())),
                        say.warning(
                                "delivery.earlierChangeLeftOut",
                                files.start().conflicts().stream()
                                        .filter(not(work.change().paths()::contains))
                                        .toList()),
                        say.warning(
                                "delivery.noSuchBranch",
                                objections.unknownBranch().stream().toList()),
                        say.warning("delivery.removedUsersWork", work.discarded()),
                        say.warning(
                                "delivery.otherBranchesNotDelivered", work.git().otherBranches()),
                        say.warning(
                                "delivery.tagsNotDelivered",
                                builder.built().tags().isEmpty()
                                        ? work.git().tags().stream()
                                                .map(GitWork.Tag::name)
                                                .toList()
                                        : List.of()))
                .flatMap(Optional::stream)
                .toList();
    }
}
