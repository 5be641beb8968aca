package pct.executor.isolated;

import static java.util.function.Predicate.not;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import pct.system.state.Ids;
import pct.workspace.apply.CheckoutUpdate;
import pct.workspace.apply.CheckoutUpdate.GitUpdate;
import pct.workspace.apply.CheckoutUpdate.RefUpdate;
import pct.workspace.apply.ContentStore;
import pct.workspace.apply.FilePlanner;
import pct.workspace.change.Change;
import pct.workspace.change.FileTree;
import pct.workspace.change.FileVersion;
import pct.workspace.change.Merger;
import pct.workspace.change.ObjectStore;
import pct.workspace.change.TextMerge;
import pct.workspace.git.Git;
import pct.workspace.git.RefState;
import pct.workspace.git.RepoPath;

/** Works out all that a delivery changes in the user's project. It changes nothing there. */
final class UpdatePlanner {
    private final WorkspaceFiles files;
    private final BuiltCommits built;
    private final Git git;
    private final Path root;
    private final ObjectStore store;
    private final ContentStore contents;
    private final Path packs;
    private final Set<RepoPath> conflicts = new TreeSet<>();

    /** {@code merged} are the files that the user has edited too. */
    record Plan(CheckoutUpdate update, List<RepoPath> merged, List<RepoPath> conflicts) {}

    /** {@code packs} is a folder for the objects that the update needs. */
    UpdatePlanner(WorkspaceFiles files, BuiltCommits built, Git git, ContentStore contents, Path packs) {
        this.files = files;
        this.built = built;
        this.git = git;
        this.store = files.copy().store();
        this.root = store.root();
        this.contents = contents;
        this.packs = packs;
    }

    Plan uncommitted() {
        List<GitUpdate> repositories = new ArrayList<>();
        files.work()
                .git()
                .submodules()
                .forEach((path, commit) -> repositories.add(moveSubmodule(
                        path,
                        commit,
                        Optional.ofNullable(files.baseline().nested().get(path)))));
        return withFiles(files.work().files(), repositories);
    }

    Plan onCurrentBranch() {
        List<GitUpdate> repositories = new ArrayList<>();
        built.submodules().forEach((path, commit) -> repositories.add(moveSubmodule(path, commit, recorded(path))));
        if (built.head().isPresent()) {
            repositories.add(update(
                    RepoPath.ROOT,
                    files.destination().ref(),
                    built.base(),
                    built.head().get(),
                    index(RepoPath.ROOT, built.base(), built.head().get())));
        }
        FileTree agents = files.copy().files(files.baseline()).with(files.work().change());
        Change hookEdits = new Merger(store)
                .carry(built.hookEdits(), agents, TextMerge.Mode.BY_LINE)
                .change();
        return withFiles(files.work().files().then(hookEdits), repositories);
    }

    /** A commit in a submodule gets a branch of the same name there, or nothing would keep it. */
    Plan onOwnBranch(String branch) {
        String ref = "refs/heads/" + branch;
        List<GitUpdate> repositories = new ArrayList<>();
        built.submodules().forEach((path, commit) -> {
            Optional<String> before = git.commit(path.in(root), ref);
            if (before.isPresent()
                    && (!before.equals(recorded(path))
                            || git.branch(path.in(root)).equals(Optional.of(branch)))) {
                conflicts.add(path);
            }
            repositories.add(update(path, ref, before, commit, Change.NONE));
        });
        Destination destination = files.destination();
        Optional<String> tip = built.base().equals(destination.start()) ? destination.tip() : built.base();
        built.head().ifPresent(head -> repositories.add(update(RepoPath.ROOT, ref, tip, head, Change.NONE)));
        return new Plan(new CheckoutUpdate(List.of(), repositories), List.of(), List.copyOf(conflicts));
    }

    private Plan withFiles(Change change, List<GitUpdate> repositories) {
        FilePlanner.Plan plan = new FilePlanner(git, root, contents, store.scratch()).plan(change, store);
        conflicts.addAll(plan.conflicts());
        return new Plan(new CheckoutUpdate(plan.files(), repositories), plan.merged(), List.copyOf(conflicts));
    }

    /** It must be where the task took it to be. As in git, an update detaches its HEAD, and a commit moves its branch. */
    private GitUpdate moveSubmodule(RepoPath path, String commit, Optional<String> expected) {
        Optional<String> now = git.commit(path.in(root), "HEAD");
        if (!now.equals(expected)) {
            conflicts.add(path);
        }
        String ref = git.branch(path.in(root))
                .filter(any -> !files.work().git().submodules().containsKey(path))
                .map(name -> "refs/heads/" + name)
                .orElse("HEAD");
        return update(path, ref, now, commit, index(path, expected, commit));
    }

    /** The commit that the base records for a submodule. For a submodule's submodule, the one that was checked out. */
    private Optional<String> recorded(RepoPath path) {
        return store.list(built.base())
                .get(path)
                .map(FileVersion::id)
                .or(() -> Optional.ofNullable(files.baseline().nested().get(path)));
    }

    /** What the user has staged stays staged, on top of the new commit. A file that was committed whole is as committed. */
    private Change index(RepoPath repository, Optional<String> from, String to) {
        FileTree index = ObjectStore.listIndex(git, repository.in(root));
        Change committed = store.diff(from, to);
        Merger.Result carried = new Merger(store).carry(committed, index, TextMerge.Mode.BY_LINE);
        Set<RepoPath> included = files.start().included().paths();
        carried.conflicts().stream()
                .map(repository::resolve)
                .filter(not(included::contains))
                .forEach(conflicts::add);
        return carried.change().then(index.changeTo(index.with(committed), carried.conflicts()));
    }

    private GitUpdate update(RepoPath repository, String ref, Optional<String> before, String after, Change index) {
        List<RefUpdate> refs = new ArrayList<>();
        if (!before.equals(Optional.of(after))) {
            refs.add(new RefUpdate(ref, before, Optional.of(after)));
        }
        if (repository.equals(RepoPath.ROOT)) {
            new TreeMap<>(built.tags())
                    .forEach((tag, id) -> refs.add(new RefUpdate(tag, Optional.empty(), Optional.of(id))));
        }
        Stream<String> staged = index.files().stream()
                .flatMap(file -> file.after().stream())
                .filter(not(FileVersion::isSubmodule))
                .map(FileVersion::id);
        Path folder = packs.resolve(Ids.of(repository.raw()));
        RefState known = RefState.of(git, repository.in(root));
        store.pack(
                Stream.concat(refs.stream().flatMap(each -> each.after().stream()), staged)
                        .toList(),
                Stream.concat(known.head().stream(), known.refs().values().stream())
                        .distinct()
                        .toList(),
                folder);
        return new GitUpdate(repository, refs, index, folder);
    }
}
