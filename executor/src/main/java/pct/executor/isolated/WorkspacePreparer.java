package pct.executor.isolated;

import static java.util.function.Predicate.not;

import java.util.List;
import java.util.Optional;
import java.util.Set;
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
import pct.workspace.git.RefState;
import pct.workspace.git.RepoPath;
import pct.workspace.work.GitWork;
import pct.workspace.work.TaskWork;

/** Fills a workspace: with the checkout or a branch, and then with the work that the task goes on from. */
record WorkspacePreparer(Assignment assignment, TaskJournal journal, PrivateCopy copy, Git git) {
    Start prepare(Destination destination, List<EarlierWork> earlier) {
        Baseline baseline = copy.prepare(destination.isCheckout() ? Optional.empty() : Optional.of(new PrivateCopy.Start(destination.start(), firstBranch(destination))));
        earlier.forEach(work -> copy.store().borrow(SavedWork.storeOf(work.journal(), git, copy.root()).objects()));
        Optional<SavedWork> held = earlier.stream()
                .filter(work -> work.isHeld() || (assignment.acceptance().isPresent() && !work.isApplied()))
                .map(EarlierWork::saved)
                .reduce((first, last) -> last);
        Change included = destination.is(Destination.Kind.PUSH_ONLY) ? Change.NONE : included(baseline, earlier);
        Change missing = needsOnOtherBranches(baseline, earlier);
        // A branch's workspace lacks the checkout's uncommitted work, so what belongs to the task becomes its own.
        Start start = destination.isCheckout()
                ? seed(destination, baseline, held, missing, included)
                : seed(destination, baseline, held, missing.then(included), Change.NONE);
        copy.startWatching();
        return start;
    }

    /** A branch that is yet to be made is left for the agent to make, as it would expect from the instruction. */
    private Optional<String> firstBranch(Destination destination) {
        RefState now = RefState.of(git, copy.root());
        boolean isNew = destination.branch().filter(now.branches()::containsKey).isEmpty() && destination.start().equals(now.head());
        return isNew ? now.branch() : destination.branch();
    }

    /** All of the user's work if the order says so. Otherwise what earlier tasks left, as far as it is still there. */
    private Change included(Baseline baseline, List<EarlierWork> earlier) {
        Change uncommitted = baseline.usersWork().then(baseline.leftOut());
        ObjectStore store = copy.store();
        if (assignment.asks(Wish.COMMIT_ALL)) {
            Change all = uncommitted.only(path -> !baseline.hidden().contains(path) && !path.isWithin(baseline.nested().keySet()));
            store.hash(copy.root(), all.paths(), FileTree.empty().with(all), Long.MAX_VALUE);
            return all;
        }
        FileTree now = FileTree.empty().with(uncommitted);
        Change left = earlier.stream().map(EarlierWork::leftInCheckout).reduce(Change.NONE, Change::then).only(uncommitted.paths()::contains);
        Merger.Result missing = new Merger(store).carry(left, now, TextMerge.Mode.BY_LINE);
        Set<RepoPath> gone = missing.change().paths();
        gone.addAll(missing.conflicts());
        return left.only(not(gone::contains));
    }

    /** The changes that the task builds on, and that were committed to a branch which it does not start from. */
    private Change needsOnOtherBranches(Baseline baseline, List<EarlierWork> earlier) {
        Commits commits = new Commits(git, copy.root());
        return earlier.stream()
                .filter(work -> !work.belongsTo(journal) && work.deliveredBranch().isPresent())
                .filter(work -> !commits.reachable(work.placement().commits(), baseline.head().stream().toList()).isEmpty())
                .map(work -> work.saved().work().change())
                .reduce(Change.NONE, Change::then);
    }

    private Start seed(Destination destination, Baseline baseline, Optional<SavedWork> held, Change adopted, Change included) {
        TaskWork work = held.map(SavedWork::work).orElse(TaskWork.NONE);
        boolean keepsHistory = held.filter(saved -> !destination.is(Destination.Kind.CHECKOUT) && isHistory(assignment, saved.work())).isPresent();
        if (keepsHistory && !held.get().head().equals(baseline.head())) {
            // A merge or a rebase cannot be carried to another commit.
            if (assignment.agent().isEmpty()) {
                throw PctException.of(ErrorKind.REFUSED, "delivery.historyOutdated", journal.runId());
            }
            return seed(destination, baseline, Optional.empty(), adopted, included);
        }
        if (work.isEmpty() && adopted.isEmpty() && !keepsHistory) {
            return new Start(destination, baseline, TaskWork.NONE, GitWork.NONE, included, List.of());
        }
        FileTree files = copy.files(baseline);
        Merger merger = new Merger(copy.store());
        TextMerge.Mode mode = assignment.agent().isPresent() ? TextMerge.Mode.MARKING : TextMerge.Mode.STRICT;
        Merger.Result first = merger.carry(adopted, files, TextMerge.Mode.BY_LINE);
        if (!first.conflicts().isEmpty()) {
            throw PctException.of(ErrorKind.REFUSED, "delivery.doesNotFitBranch", DeliveryMessages.list(first.conflicts()));
        }
        // The work may have been made on top of uncommitted lines that this workspace lacks.
        Merger.Result second = merger.carry(work.change(), files.with(first.change()), TextMerge.Mode.BY_LINE);
        if (!second.conflicts().isEmpty()) {
            second = merger.carry(work.change(), files.with(first.change()), mode);
        }
        Change change = first.change().then(second.change());
        copy.write(files.with(change), change.paths());
        copy.write(FileTree.empty().with(work.ignoredFiles()), work.ignoredFiles().paths());
        GitWork carried = keepsHistory ? GitWork.NONE : work.git().asDraftsOnly();
        if (keepsHistory) {
            copy.checkOut(work.git().head(), work.git().branch(), baseline.refs());
        }
        TaskWork seed = new TaskWork(change, work.ignoredFiles(), List.copyOf(work.ignoredFiles().paths()), work.putBack(), work.discarded(), keepsHistory ? work.git() : carried);
        return new Start(destination, baseline, seed, carried, included, second.conflicts());
    }

    /** Whether the agent's commits are delivered as it arranged them, which needs an order to merge, rebase or amend. */
    static boolean isHistory(Assignment assignment, TaskWork work) {
        return work.git().head().isPresent()
                && (assignment.asks(Wish.GIT_HISTORY) || assignment.asks(Wish.PULL) || (assignment.asks(Wish.FORCE_PUSH) && work.git().rewrote()));
    }
}
