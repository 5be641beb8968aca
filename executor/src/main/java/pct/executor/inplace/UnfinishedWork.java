package pct.executor.inplace;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import pct.checks.review.ConflictMarkers;
import pct.checks.review.Edit;
import pct.executor.report.Verdict;
import pct.executor.step.Assignment;
import pct.executor.step.TaskContext;
import pct.executor.verify.OrderedSteps;
import pct.executor.verify.Verdicts;
import pct.router.Wish;
import pct.system.state.PrivateFiles;
import pct.workspace.git.Commits;
import pct.workspace.git.Git;
import pct.workspace.git.GitFolders;
import pct.workspace.git.RepoPath;
import pct.workspace.git.Snapshot;

/** Finds what a task in place has left half done in git. */
record UnfinishedWork(Assignment assignment, TaskContext context, ChangeTracker tracker) {
    private record Found(Optional<Verdict> verdict) {}

    /** {@code wasUnderWay} says whether the user had begun a merge or a rebase before the task. */
    Optional<Verdict> find(String label, boolean wasUnderWay) {
        return context.journal()
                .step(
                        label + "-unfinished",
                        Found.class,
                        () -> new Found(
                                markers().or(() -> operation(wasUnderWay)).or(this::missingStep)))
                .verdict();
    }

    /** Against the commit from before the task, because a commit may take along the user's own conflicts. */
    private Optional<Verdict> markers() {
        Path root = assignment.project().root();
        Git git = context.services().git();
        Set<String> files = new TreeSet<>(tracker.ownFiles());
        files.addAll(tracker.committedFiles());
        files.addAll(assignment.asks(Wish.RESOLVE_CONFLICTS) ? tracker.latest().dirty() : Set.of());
        List<String> marked = files.stream()
                .filter(file -> ConflictMarkers.areIn(RepoPath.of(file).in(root)))
                .filter(file -> ConflictMarkers.areLeftBy(
                        new Edit(
                                file,
                                tracker.origin()
                                        .head()
                                        .flatMap(head -> git.answer(root, "cat-file", "blob", head + ":" + file)),
                                PrivateFiles.read(RepoPath.of(file).in(root))),
                        assignment.instruction(context.services().rules())))
                .toList();
        return marked.isEmpty()
                ? Optional.empty()
                : Optional.of(Verdicts.of(context).markersLeft(marked));
    }

    private Optional<Verdict> operation(boolean wasUnderWay) {
        return (!wasUnderWay || assignment.asks(Wish.GIT_WRITE))
                        && GitFolders.of(assignment.project().root()).hasOperationUnderWay()
                ? Optional.of(Verdicts.of(context).operationUnfinished())
                : Optional.empty();
    }

    private Optional<Verdict> missingStep() {
        Snapshot before = tracker.origin();
        Snapshot after = tracker.latest();
        Map<String, String> old = before.refsUnder("refs/heads/");
        Stream<String> moved = after.refsUnder("refs/heads/").entrySet().stream()
                .filter(ref -> !ref.getValue().equals(old.get(ref.getKey())))
                .map(Map.Entry::getValue);
        return new OrderedSteps(assignment, context)
                .missingIn(new OrderedSteps.GitState(
                        new Commits(
                                context.services().git(), assignment.project().root()),
                        Stream.concat(after.head().stream(), moved).toList(),
                        !after.refsUnder("refs/tags/").equals(before.refsUnder("refs/tags/")),
                        tracker.changes().gitChanged() || !tracker.changes().isEmpty()));
    }
}
