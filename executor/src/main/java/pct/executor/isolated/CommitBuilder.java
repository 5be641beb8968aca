package pct.executor.isolated;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import pct.executor.journal.Repair;
import pct.executor.journal.TaskJournal;
import pct.executor.report.Activity;
import pct.executor.step.Assignment;
import pct.executor.step.ConfinedSteps;
import pct.executor.step.PullRequestPlan;
import pct.executor.step.Services;
import pct.executor.step.StepRunner;
import pct.executor.step.TaskContext;
import pct.executor.verify.Objection;
import pct.executor.verify.Verdicts;
import pct.forge.text.Harmless;
import pct.router.Wish;
import pct.rules.Section;
import pct.rules.error.ErrorKind;
import pct.rules.error.PctException;
import pct.system.log.Lines;
import pct.system.process.Launch;
import pct.workspace.change.Change;
import pct.workspace.change.ObjectStore;
import pct.workspace.commit.CommitMaker;
import pct.workspace.commit.CommitPlanner;
import pct.workspace.commit.Hooks;
import pct.workspace.commit.PlannedCommit;
import pct.workspace.copy.RepositoryView;
import pct.workspace.git.RepoPath;
import pct.workspace.work.GitWork;

/** Makes a task's commits: with the agent's messages, the repository's hooks, and the user's identity and signature. */
final class CommitBuilder {
    private static final int SUBJECT_CHARS = 72;

    private final Assignment assignment;
    private final Services services;
    private final TaskJournal journal;
    private final ConfinedSteps confined;
    private final WorkspaceFiles files;
    private final DeliveryMessages say;
    private final Path root;
    private BuiltCommits built;

    private record Planned(Optional<String> base, CommitPlanner.Plan plan, boolean hasHooks) {}

    private record Made(String id, Map<RepoPath, String> submodules, Change hookEdits) {}

    private record Tags(Map<String, String> refs) {}

    CommitBuilder(Assignment assignment, TaskContext context, StepRunner steps, WorkspaceFiles files) {
        this.assignment = assignment;
        this.services = context.services();
        this.journal = context.journal();
        this.confined = new ConfinedSteps(assignment, context, steps);
        this.files = files;
        this.say = new DeliveryMessages(assignment.language(), Verdicts.of(context));
        this.root = assignment.project().root();
        this.built = BuiltCommits.none(files.baseline().head(), List.of());
    }

    /** The result of the latest {@link #build}. */
    BuiltCommits built() {
        return built;
    }

    /** Whether the work goes into commits. An order to merge or rebase asks for none if the agent has made none. */
    boolean isWanted() {
        return switch (files.destination().kind()) {
            case CHECKOUT, PUSH_ONLY -> false;
            case OWN_BRANCH -> true;
            case CURRENT_BRANCH ->
                assignment.asks(Wish.COMMIT)
                        || assignment.asks(Wish.PUSH)
                        || isHistory()
                        || !files.work().git().tags().isEmpty();
        };
    }

    boolean isHistory() {
        return WorkspacePreparer.isHistory(assignment, files.work());
    }

    /** The commit that the work has to stand on, as of now. */
    Optional<String> base() {
        Destination destination = files.destination();
        if (destination.is(Destination.Kind.OWN_BRANCH) && destination.branch().isEmpty()) {
            return destination.start();
        }
        Optional<String> now = services.git().commit(root, destination.ref());
        boolean hasMoved = !now.equals(destination.tip());
        return destination.isCheckout() || (hasMoved && now.isPresent()) ? now : destination.start();
    }

    /** Returns the objection of a hook that has refused a commit. */
    Optional<Objection> build(String label) {
        Planned planned = journal.step(label + "-commits", Planned.class, this::plan);
        built = BuiltCommits.none(planned.base(), planned.plan().conflicts());
        if (!planned.plan().conflicts().isEmpty()) {
            return Optional.empty();
        }
        List<PlannedCommit> all = planned.plan().commits();
        Map<String, String> ids = new LinkedHashMap<>();
        Made last = new Made("", Map.of(), Change.NONE);
        for (PlannedCommit commit : all) {
            String name = label + "-commit-" + (ids.size() + 1);
            List<String> parents = commit.parents().stream()
                    .map(id -> ids.getOrDefault(id, id))
                    .toList();
            String message = harmless(files.workspace().outward(commit.message()));
            // As in git, the commits of a rebase pass no hook.
            boolean hooked = planned.hasHooks() && (!isHistory() || ids.size() + 1 == all.size());
            CommitMaker.Tree tree =
                    journal.step(name + "/tree", CommitMaker.Tree.class, () -> stage(commit, parents, hooked));
            Optional<ConfinedSteps.Result> refusal = hooked
                    ? Optional.of(runHooks(name, message))
                            .filter(run -> run.ending().exitCode() != 0)
                    : Optional.empty();
            if (refusal.isPresent()) {
                return refusal.map(
                        run -> new Objection(say.hookRefused(run), run.log().ends()));
            }
            last = journal.step(
                    name + "/made",
                    Made.class,
                    () -> hooked
                            ? makeAsHooksLeftIt(commit, parents, tree)
                            : new Made(
                                    maker().commit(tree.id(), parents, message, commit.author()),
                                    tree.submodules(),
                                    Change.NONE));
            ids.put(commit.draft(), last.id());
        }
        Optional<String> head = all.isEmpty() ? planned.plan().tip() : Optional.of(last.id());
        Tags tags = journal.step(label + "-tags", Tags.class, () -> tags(ids, head));
        built = new BuiltCommits(
                planned.base(),
                head,
                List.copyOf(ids.values()),
                last.submodules(),
                tags.refs(),
                last.hookEdits(),
                List.of());
        return Optional.empty();
    }

    private Planned plan() {
        CommitPlanner planner = new CommitPlanner(files.copy(), files.baseline(), files.kinds());
        String fallback = Lines.shorten(Lines.oneLine(services.redactor().text(subject())), SUBJECT_CHARS);
        Change included = files.start().included();
        Optional<String> base = isHistory() ? files.baseline().head() : base();
        CommitPlanner.Plan plan = isHistory()
                ? planner.asDrafted(files.work(), included, fallback)
                : planner.onTop(base, files.work(), included, fallback);
        return new Planned(
                base,
                assignment
                        .conflictingHead()
                        .map(head -> asMerge(plan, head, base.orElseThrow()))
                        .orElse(plan),
                Hooks.of(services.git(), root).hasAnyBeforeCommit());
    }

    /** For a commit that the agent has given no message. */
    private String subject() {
        String instruction = assignment.task().instruction();
        return Repair.pending(journal)
                .filter(any -> assignment.pullRequest().isPresent())
                .map(repair ->
                        assignment.language().say(repair.failures().isEmpty() ? "pr.reviewCommit" : "pr.ciCommit"))
                .orElseGet(() -> services.rules().erase(Section.DELIVERY_ENDINGS, instruction));
    }

    /** A forge acts on the messages of a pull request's commits too. A rebase keeps the user's own. */
    private String harmless(String message) {
        return assignment.pullRequest().isPresent() && !assignment.asks(Wish.REWRITE) && !assignment.asks(Wish.PULL)
                ? new Harmless(services.rules()).line(message)
                : message;
    }

    /** One commit with both parents, so that the pull request needs no forced push. */
    private CommitPlanner.Plan asMerge(CommitPlanner.Plan plan, String head, String base) {
        PullRequestPlan request = assignment.pullRequest().orElseThrow();
        return plan.commits().stream()
                .reduce((earlier, later) -> later)
                .map(last -> new PlannedCommit(
                        last.draft(),
                        List.of(head, base),
                        last.base(),
                        last.files(),
                        assignment.language().say("pr.mergeCommit", request.base(), request.branch()),
                        List.of()))
                .map(merge -> new CommitPlanner.Plan(List.of(merge), plan.tip(), List.of()))
                .orElse(plan);
    }

    private CommitMaker.Tree stage(PlannedCommit commit, List<String> parents, boolean hooked) {
        CommitMaker.Tree tree = maker().tree(commit, files.work().git().submodules());
        if (hooked) {
            files.show(Optional.of(tree.id()), Change.NONE, parents.stream().findFirst());
            files.copy().stage(tree.id());
        }
        return tree;
    }

    /** A real commit in the workspace runs them, because tools such as lint-staged expect all that git sets up. */
    private ConfinedSteps.Result runHooks(String name, String message) {
        Hooks hooks = Hooks.of(services.git(), root);
        Path forwarders = hooks.forwardFrom(journal.passFolder().resolve("commit-hooks"));
        Launch launch = Launch.of(
                        List.of(
                                services.git().file().toString(),
                                "-c",
                                "core.hooksPath=" + forwarders,
                                "commit",
                                "--quiet",
                                "--allow-empty",
                                "--cleanup=whitespace",
                                "--file=-"),
                        files.folder(),
                        files.environment(services.environment()))
                .reading(message);
        return confined.run(
                name,
                new ConfinedSteps.Title(
                        Activity.Stage.GIT, assignment.language().say("progress.hooks"), "git commit"),
                files.workFolder().alsoReading(forwarders).alsoReading(hooks.folder()),
                launch);
    }

    /** Takes the tree and the message of the commit in the workspace, without any ignored file that a hook has added. */
    private Made makeAsHooksLeftIt(PlannedCommit commit, List<String> parents, CommitMaker.Tree tree) {
        ObjectStore store = files.copy().store();
        RepositoryView view = files.copy()
                .view(RepoPath.ROOT)
                .orElseThrow(() -> PctException.of(ErrorKind.STORAGE, "workspace.gone", files.folder()));
        String draft = view.head().orElseThrow();
        view.fetch(draft, parents);
        Change edits = Change.of(store.diff(Optional.of(tree.id()), draft).files().stream()
                .filter(file -> file.before().isPresent()
                        || !file.path().isWithin(files.baseline().ignored())));
        String message = store.git()
                .answer(root, "log", "-1", "--no-show-signature", "--encoding=UTF-8", "--format=%B", draft)
                .orElseThrow();
        return new Made(
                maker().commit(store.tree(Optional.of(tree.id()), edits), parents, message, commit.author()),
                tree.submodules(),
                edits);
    }

    /** Only an order that is about history makes tags. One on the agent's last commit goes to the last that is made. */
    private Tags tags(Map<String, String> ids, Optional<String> head) {
        GitWork git = files.work().git();
        Set<String> drafts = git.drafts().stream().map(GitWork.Draft::id).collect(toSet());
        return new Tags(git.tags().stream()
                .filter(tag -> assignment.asks(Wish.GIT_HISTORY) && head.isPresent())
                .collect(toMap(
                        tag -> "refs/tags/" + tag.name(),
                        tag -> maker().tag(
                                        tag,
                                        ids.getOrDefault(
                                                tag.commit(),
                                                drafts.contains(tag.commit()) ? head.orElseThrow() : tag.commit())))));
    }

    private CommitMaker maker() {
        return new CommitMaker(files.copy().store(), files.baseline());
    }
}
