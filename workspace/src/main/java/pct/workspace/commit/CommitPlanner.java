package pct.workspace.commit;

import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import pct.workspace.change.Change;
import pct.workspace.change.FileChange;
import pct.workspace.change.FileTree;
import pct.workspace.change.FileVersion;
import pct.workspace.change.Merger;
import pct.workspace.change.ObjectStore;
import pct.workspace.copy.Baseline;
import pct.workspace.copy.PrivateCopy;
import pct.workspace.git.LocalFiles;
import pct.workspace.git.RepoPath;
import pct.workspace.work.FolderKinds;
import pct.workspace.work.GitWork;
import pct.workspace.work.TaskWork;

/** Decides which commits a task's work becomes. */
public record CommitPlanner(PrivateCopy copy, Baseline baseline, FolderKinds kinds) {
    private static final String LAST = "last";

    /**
     * The commits to make, oldest first.
     *
     * @param tip what the branch ends at if there is no commit to make
     * @param conflicts the files that cannot be committed without other people's lines
     */
    public record Plan(List<PlannedCommit> commits, Optional<String> tip, List<RepoPath> conflicts) {}

    /**
     * Commits on top of a tip, one for each of the agent's that changes something.
     *
     * @param included uncommitted work that was there at the start, and goes into the first commit
     * @param fallback the message if the agent gave none
     */
    public Plan onTop(Optional<String> tip, TaskWork work, Change included, String fallback) {
        Merger merger = new Merger(copy.store());
        FileTree parent = copy.filesOf(tip, baseline);
        Merger.Result first =
                merger.separate(included, parent, baseline.usersWork().only(not(included.paths()::contains)));
        FileTree start = parent.with(first.change());
        Merger.Result all = merger.separate(work.change(), start, baseline.usersWork());
        List<RepoPath> conflicts = Stream.of(
                        first.conflicts(),
                        all.conflicts(),
                        copiesOfIgnoredFiles(first.change().then(all.change()), parent))
                .flatMap(List::stream)
                .distinct()
                .sorted()
                .toList();
        if (!conflicts.isEmpty()) {
            return new Plan(List.of(), tip, conflicts);
        }
        List<PlannedCommit> commits = new ArrayList<>();
        FileTree state = start;
        Set<RepoPath> paths = new HashSet<>(first.change().paths());
        paths.addAll(all.change().paths());
        // After a rewrite that nobody ordered, the agent's commits hold the user's earlier work, and cannot be taken
        // one by one.
        for (GitWork.Draft draft :
                work.git().rewrote() ? List.<GitWork.Draft>of() : work.git().drafts()) {
            FileTree next = state.with(merger.separate(draft.files(), start, baseline.usersWork())
                    .change()
                    .only(paths::contains));
            if (!next.equals(state)) {
                Change files = parent.changeTo(next, paths)
                        .only(path -> !path.isWithin(baseline.nested().keySet()));
                commits.add(
                        new PlannedCommit(draft.id(), parentOf(commits, tip), tip, files, draft.message(), List.of()));
            }
            state = next;
        }
        Change whole = first.change().then(all.change());
        if (whole.isEmpty() && work.git().submodules().isEmpty()) {
            return new Plan(List.of(), tip, List.of());
        }
        if (commits.isEmpty()) {
            commits.add(new PlannedCommit(
                    LAST, tip.stream().toList(), tip, whole, newMessage(work).orElse(fallback), List.of()));
        }
        return new Plan(endingIn(commits, tip, whole), tip, List.of());
    }

    /** The agent's own history, for an order to merge, rebase or amend, without the user's uncommitted work. */
    public Plan asDrafted(TaskWork work, Change included, String fallback) {
        Optional<String> head = baseline.head();
        Plan flat = onTop(head, work, included, fallback);
        if (work.git().head().isEmpty() || !flat.conflicts().isEmpty()) {
            return flat;
        }
        Change whole = flat.commits().isEmpty()
                ? Change.NONE
                : flat.commits().get(flat.commits().size() - 1).files();
        String tip = work.git().head().get();
        FileTree committed = copy.filesOf(head, baseline);
        List<PlannedCommit> commits = new ArrayList<>();
        for (GitWork.Draft draft : work.git().drafts()) {
            FileTree drafted = copy.filesOf(Optional.of(draft.id()), baseline);
            Change changed = committed.changeTo(drafted);
            Set<RepoPath> users =
                    baseline.usersWork().only(changed.paths()::contains).paths();
            Merger.Result own = new Merger(copy.store())
                    .separate(
                            committed.with(baseline.usersWork()).changeTo(drafted, users),
                            committed,
                            baseline.usersWork());
            if (!own.conflicts().isEmpty() && !draft.id().equals(tip)) {
                return new Plan(List.of(), head, own.conflicts());
            }
            changed.paths().stream()
                    .filter(path -> path.isWithin(baseline.ignored()) && LocalFiles.exists(path.in(copy.root())))
                    .forEach(users::add);
            commits.add(new PlannedCommit(
                    draft.id(),
                    draft.parents(),
                    Optional.of(draft.id()),
                    drafted.changeTo(committed.with(own.change()), users),
                    draft.message(),
                    draft.author()));
        }
        if (commits.isEmpty() && !copy.filesOf(Optional.of(tip), baseline).equals(committed.with(whole))) {
            commits.add(new PlannedCommit(LAST, List.of(tip), head, whole, fallback, List.of()));
        }
        return new Plan(commits.isEmpty() ? commits : endingIn(commits, head, whole), Optional.of(tip), List.of());
    }

    /** Such as a backup of {@code .env} under a name that git does not ignore. */
    private List<RepoPath> copiesOfIgnoredFiles(Change change, FileTree commit) {
        ObjectStore store = copy.store();
        Set<Long> sizes = change.paths().stream()
                .map(path -> path.in(copy.folder()).toFile().length())
                .collect(toSet());
        List<RepoPath> ignored = baseline.ignored().stream()
                .flatMap(this::handwrittenFilesIn)
                .filter(path -> sizes.contains(path.in(copy.root()).toFile().length()))
                .toList();
        Set<String> contents = store.hash(copy.root(), ignored, FileTree.empty(), -1).files().values().stream()
                .map(FileVersion::id)
                .collect(toCollection(HashSet::new));
        commit.files().values().forEach(version -> contents.remove(version.id()));
        return change.files().stream()
                .filter(file -> file.after()
                        .filter(version -> contents.contains(version.id()) && !new Merger(store).isTrivial(version))
                        .isPresent())
                .map(FileChange::path)
                .toList();
    }

    private Stream<RepoPath> handwrittenFilesIn(RepoPath path) {
        if (kinds.isDependency(path) || kinds.buildFolderOf(path).isPresent()) {
            return Stream.empty();
        }
        Path file = path.in(copy.root());
        return LocalFiles.isFolder(file)
                ? LocalFiles.list(file).stream()
                        .flatMap(child -> handwrittenFilesIn(RepoPath.relative(copy.root(), child)))
                : Stream.of(path);
    }

    /** What the agent left uncommitted goes into its last commit. */
    private static List<PlannedCommit> endingIn(List<PlannedCommit> commits, Optional<String> base, Change whole) {
        PlannedCommit last = commits.remove(commits.size() - 1);
        commits.add(new PlannedCommit(last.draft(), last.parents(), base, whole, last.message(), last.author()));
        return commits;
    }

    private static List<String> parentOf(List<PlannedCommit> earlier, Optional<String> tip) {
        return earlier.isEmpty()
                ? tip.stream().toList()
                : List.of(earlier.get(earlier.size() - 1).draft());
    }

    /** An amended commit may still have the message of the user's own. */
    private Optional<String> newMessage(TaskWork work) {
        Optional<String> users = baseline.head()
                .flatMap(head -> copy.store()
                        .git()
                        .answer(copy.root(), "log", "-1", "--no-show-signature", "--format=%B", head));
        return work.git().drafts().stream()
                .map(GitWork.Draft::message)
                .reduce((earlier, later) -> later)
                .filter(message -> !users.equals(Optional.of(message.strip())));
    }
}
