package pct.executor.verify;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import pct.checks.review.ChangedFiles;
import pct.checks.review.Edit;
import pct.executor.journal.Fetched;
import pct.executor.report.Verdict;
import pct.executor.step.Assignment;
import pct.executor.step.TaskContext;
import pct.router.BranchOrder;
import pct.router.Wish;
import pct.rules.Rules;
import pct.rules.Section;
import pct.workspace.git.Commits;
import pct.workspace.git.RepoPath;

/** Finds a step that the instruction asks for, and that has not been taken. Commits and pushes are judged where they are made. */
public record OrderedSteps(Assignment assignment, TaskContext context) {
    /**
     * What has been done with git.
     *
     * @param commits can read the work's commits and the user's refs
     * @param tips where HEAD and the branches that have moved now are
     * @param changed whether any ref has moved or any commit was made
     */
    public record GitState(Commits commits, List<String> tips, boolean tagged, boolean changed) {}

    public Optional<Verdict> missingIn(GitState state) {
        Verdicts say = Verdicts.of(context);
        Commits commits = state.commits();
        List<String> names = assignment.task().intent().mergeSource().stream()
                .flatMap(this::refsOf)
                .toList();
        List<String> wanted = names.stream()
                .flatMap(ref -> commits.git().commit(commits.root(), ref).stream())
                .toList();
        if (!wanted.isEmpty()
                && wanted.stream()
                        .noneMatch(commit ->
                                commits.reachable(List.of(commit), state.tips()).isEmpty())) {
            return Optional.of(say.notMerged(names.get(0)));
        }
        if (assignment.asks(Wish.TAG) && !state.tagged()) {
            return Optional.of(say.notTagged());
        }
        boolean asksForMore = assignment.asks(Wish.GIT_HISTORY)
                || assignment
                        .task()
                        .intent()
                        .branch()
                        .filter(BranchOrder::isNew)
                        .isPresent();
        // With no push, such a task ends as one that has changed nothing.
        return asksForMore && wanted.isEmpty() && !state.changed() && assignment.asks(Wish.PUSH)
                ? Optional.of(say.gitWorkNotDone())
                : Optional.empty();
    }

    public Optional<Verdict> missingIn(Collection<String> files, Supplier<List<Edit>> edits) {
        Rules rules = context.services().rules();
        if (files.isEmpty() || !assignment.kind().mayEdit()) {
            return Optional.empty();
        }
        if (!assignment.asks(Wish.WRITE_PROSE)
                && files.stream()
                        .allMatch(file -> rules.finds(Section.PLAN_FILES, file) && !assignment.names(RepoPath.of(file)))
                && edits.get().stream().allMatch(edit -> edit.before().isEmpty())) {
            return Optional.of(Verdicts.of(context).onlyPlanned(String.join(", ", files)));
        }
        return assignment.asks(Wish.ADD_TESTS) && !ChangedFiles.touchesTests(edits.get(), rules)
                ? Optional.of(Verdicts.of(context).noTestsAdded())
                : Optional.empty();
    }

    /** A pull is of the remote's branch. A merge may be of either. */
    private Stream<String> refsOf(String source) {
        return assignment.asks(Wish.PULL)
                ? Fetched.in(context.journal()).map(Fetched::branch).stream()
                : Stream.of(source, "origin/" + source);
    }
}
