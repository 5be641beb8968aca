package pct.executor.isolated;

import static java.util.function.Predicate.not;

import java.util.List;
import java.util.Optional;
import pct.executor.journal.Replies;
import pct.executor.journal.TaskJournal;
import pct.executor.step.Assignment;
import pct.router.Wish;
import pct.rules.error.ErrorKind;
import pct.rules.error.PctException;
import pct.workspace.change.Change;
import pct.workspace.change.FileTree;
import pct.workspace.change.Merger;
import pct.workspace.change.ObjectStore;
import pct.workspace.change.TextMerge;
import pct.workspace.copy.Baseline;
import pct.workspace.copy.PrivateCopy;
import pct.workspace.git.Commits;
import pct.workspace.git.Git;
import pct.workspace.git.LocalFiles;
import pct.workspace.git.RefState;
import pct.workspace.git.RepoPath;
import pct.workspace.work.GitWork;
import pct.workspace.work.TaskWork;

/** Fills a workspace: with the checkout or a branch, and then with the work that the task goes on from. */
record WorkspacePreparer(Assignment assignment, TaskJournal journal, PrivateCopy copy, Git git) {
    private record Included(Change change, List<RepoPath> editedSince) {}

    WorkspaceStart prepare(Destination destination, List<EarlierWork> earlier) {
        Baseline baseline = copy.prepare(
                destination.isCheckout()
                        ? Optional.empty()
                        : Optional.of(new PrivateCopy.Start(destination.start(), firstBranch(destination))));
        earlier.forEach(work -> copy.store().borrow(SavedWork.objectsOf(work.journal())));
        Optional<SavedWork> held = earlier.stream()
                .filter(work -> work.isHeld()
                        || (destination.replacesTip() && work.belongsTo(journal))
                        || (assignment.acceptance().isPresent() && !work.isApplied()))
                .map(EarlierWork::saved)
                .reduce((first, last) -> last);
        Included included = destination.is(Destination.Kind.PUSH_ONLY)
                ? new Included(Change.NONE, List.of())
                : included(baseline, earlier);
        Change missing =
                assignment.conflictingHead().isPresent() ? Change.NONE : missingCommits(destination, baseline, earlier);
        // A branch's workspace lacks the checkout's uncommitted work, so what belongs to the task becomes its own.
        WorkspaceStart start = destination.isCheckout()
                ? seed(destination, baseline, held, missing, included)
                : seed(
                        destination,
                        baseline,
                        held,
                        missing.then(included.change()),
                        new Included(Change.NONE, included.editedSince()));
        copy.startWatching();
        return start;
    }

    /** A branch that is yet to be made is left for the agent to make, as it would expect from the instruction. */
    private Optional<String> firstBranch(Destination destination) {
        RefState now = RefState.of(git, copy.root());
        boolean isNew = destination.branch().filter(now.branches()::containsKey).isEmpty()
                && destination.start().equals(now.head());
        return isNew ? now.branch() : destination.branch();
    }

    /** All of the user's work if the order says so, as it was in the first pass. Otherwise what earlier tasks left, as far as it is still there. */
    private Included included(Baseline baseline, List<EarlierWork> earlier) {
        Change uncommitted = baseline.usersWork().then(baseline.leftOut());
        ObjectStore store = copy.store();
        if (assignment.asks(Wish.COMMIT_ALL)
                && (!new Replies(journal).fresh().isEmpty()
                        || earlier.stream().noneMatch(work -> work.belongsTo(journal)))) {
            Change all = uncommitted.only(path -> !baseline.hidden().contains(path)
                    && !path.isWithin(baseline.nested().keySet()));
            store.hash(copy.root(), all.paths(), FileTree.empty().with(all), Long.MAX_VALUE);
            return new Included(all, List.of());
        }
        Change left = earlier.stream()
                .map(EarlierWork::leftInCheckout)
                .reduce(Change.NONE, new Merger(store)::join)
                .only(uncommitted.paths()::contains);
        Merger.Result gone = new Merger(store).carry(left, FileTree.empty().with(uncommitted), TextMerge.Mode.BY_LINE);
        return new Included(left.only(not(gone.change().paths()::contains)), gone.conflicts());
    }

    /** The changes that the task builds on, and that were committed to a branch which it does not start from. */
    private Change missingCommits(Destination destination, Baseline baseline, List<EarlierWork> earlier) {
        Commits commits = new Commits(git, copy.root());
        return earlier.stream()
                .filter(work -> (!work.belongsTo(journal) || assignment.followsUp())
                        && work.isApplied()
                        && (work.deliveredBranch().isPresent() || !destination.isCheckout()))
                .filter(work -> baseline.head()
                                .map(head -> work.commitsUpTo(head, commits))
                                .orElse(List.of())
                                .size()
                        < work.placement().commits().size())
                .map(work -> work.saved().whole())
                .reduce(Change.NONE, Change::then);
    }

    private WorkspaceStart seed(
            Destination destination, Baseline baseline, Optional<SavedWork> held, Change adopted, Included included) {
        TaskWork work = assignment
                .conflictingHead()
                .filter(any -> destination.is(Destination.Kind.OWN_BRANCH))
                .map(head -> wholePullRequest(head, destination, held))
                .orElseGet(() -> held.map(SavedWork::work).orElse(TaskWork.NONE));
        boolean keepsHistory = !destination.is(Destination.Kind.CHECKOUT) && isHistory(assignment, work);
        // A merge or a rebase cannot be carried to another commit.
        boolean isOutdated = keepsHistory && !held.orElseThrow().head().equals(baseline.head());
        if (isOutdated && assignment.agent().isEmpty()) {
            throw PctException.of(ErrorKind.REFUSED, "delivery.historyOutdated", journal.runId());
        }
        if (isOutdated || (assignment.agent().isPresent() && tookInOtherBranch(assignment, work))) {
            return seed(destination, baseline, Optional.empty(), adopted, included)
                    .leavingOut(work.change().paths());
        }
        if (work.isEmpty() && adopted.isEmpty() && !keepsHistory) {
            return new WorkspaceStart(
                    destination,
                    baseline,
                    TaskWork.NONE,
                    GitWork.NONE,
                    included.change(),
                    included.editedSince(),
                    List.of());
        }
        Merger.Result written = write(baseline, adopted, work);
        Change ignored = held.map(SavedWork::newIgnoredFiles)
                .orElse(Change.NONE)
                .only(path -> !LocalFiles.exists(path.in(copy.folder())))
                .then(work.ignoredFiles());
        copy.write(FileTree.empty().with(ignored), ignored.paths());
        GitWork carried = keepsHistory ? GitWork.NONE : work.git().asDraftsOnly();
        if (keepsHistory) {
            copy.checkOut(work.git().head(), work.git().branch(), baseline.refs());
        }
        TaskWork seed = new TaskWork(
                written.change(),
                work.ignoredFiles(),
                List.copyOf(ignored.paths()),
                work.putBack(),
                work.discarded(),
                keepsHistory ? work.git() : carried);
        return new WorkspaceStart(
                destination, baseline, seed, carried, included.change(), included.editedSince(), written.conflicts());
    }

    /** A pull request in conflict is carried to its base as held work is, so the agent finds the conflicts marked. */
    private TaskWork wholePullRequest(String head, Destination destination, Optional<SavedWork> held) {
        return held.filter(saved -> !saved.head().equals(Optional.of(head)))
                .map(SavedWork::work)
                .orElseGet(() -> TaskWork.of(copy.store()
                        .diff(
                                Optional.of(git.run(
                                                copy.root(),
                                                "merge-base",
                                                head,
                                                destination.start().orElseThrow())
                                        .strip()),
                                head)
                        .then(held.map(saved -> saved.work().change()).orElse(Change.NONE))));
    }

    /** Merges earlier work into the workspace's files. Where an agent is there to resolve a conflict, that is marked. */
    private Merger.Result write(Baseline baseline, Change adopted, TaskWork work) {
        FileTree files = copy.files(baseline);
        Merger merger = new Merger(copy.store());
        Merger.Result first = merger.carry(adopted, files, TextMerge.Mode.BY_LINE);
        if (!first.conflicts().isEmpty()) {
            throw PctException.of(
                    ErrorKind.REFUSED, "delivery.doesNotFitBranch", DeliveryMessages.list(first.conflicts()));
        }
        // The work may have been made right beside uncommitted lines that this workspace lacks.
        Merger.Result second = merger.carry(work.change(), files.with(first.change()), TextMerge.Mode.BY_LINE);
        if (!second.conflicts().isEmpty() && assignment.agent().isPresent()) {
            second = merger.carry(work.change(), files.with(first.change()), TextMerge.Mode.MARKING);
        }
        Change change = first.change().then(second.change());
        copy.write(files.with(change), change.paths());

        return new Merger.Result(change, second.conflicts());
    }

    /** Whether the work holds another branch's commits, though the instruction does not speak of that branch. */
    static boolean tookInOtherBranch(Assignment assignment, TaskWork work) {
        List<String> merged = work.git().merged();
        return !isHistory(assignment, work)
                && !merged.isEmpty()
                && merged.stream().noneMatch(assignment::mentions);
    }

    /** Whether the agent's commits are delivered as it arranged them, which needs an order to merge, rebase or amend. */
    static boolean isHistory(Assignment assignment, TaskWork work) {
        return work.git().head().isPresent()
                && (assignment.asks(Wish.GIT_HISTORY)
                        || assignment.asks(Wish.PULL)
                        || (assignment.asks(Wish.FORCE_PUSH) && work.git().rewrote()));
    }
}
