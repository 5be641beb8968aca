package pct.workspace.git;

import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pct.system.state.Ids;
import pct.system.state.PrivateFiles;

/** Takes and compares snapshots of one repository. The index and the trees that this needs go to a scratch folder. */
public final class WorkTree {
    private static final long LARGE_BYTES = 1 << 20;

    private final Git git;
    private final Git scratchGit;
    private final Path root;
    private final Path scratch;
    private final GitFolders folders;

    public WorkTree(Git git, Path root, Path scratch) {
        this.git = git;
        this.root = root;
        this.scratch = scratch;
        this.folders = GitFolders.of(root);
        this.scratchGit = git.writingObjectsTo(scratch.resolve("objects"), root)
                .with(Map.of("GIT_INDEX_FILE", scratch.resolve("index").toString()));
    }

    /** Keeps earlier snapshots comparable even if the repository loses the commits that they stand on. */
    public void borrow(Path objects) {
        Git.lend(objects, scratch.resolve("objects"));
    }

    public Snapshot snapshot() {
        GitStatus status = GitStatus.of(git, root);
        Map<String, String> nested = new TreeMap<>();
        List<RepoPath> files = new ArrayList<>();
        List<RepoPath> large = new ArrayList<>();
        Set<RepoPath> untracked = status.untracked();
        for (RepoPath path : status.present()) {
            Path file = path.in(root);
            if (!Files.isDirectory(file, LinkOption.NOFOLLOW_LINKS)) {
                if (!Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS) || Files.isReadable(file)) {
                    (untracked.contains(path) && file.toFile().length() >= LARGE_BYTES ? large : files).add(path);
                }
            } else if (Files.exists(file.resolve(".git"))) {
                Snapshot inner =
                        new WorkTree(git.withoutFiltersOf(file), file, scratch.resolve(Ids.of(path.raw()))).snapshot();
                nested.put(path.toString(), inner.tree() + inner.head() + inner.nested());
            }
        }
        copyIndex();
        // First and by force, because a folder or a link may now stand where these were.
        updateIndex(scratchGit, status.deleted(), "--force-remove");
        // --info-only hashes the files and stores none of them.
        updateIndex(scratchGit, files, "--add", "--remove", "--replace", "--info-only");
        addLarge(large);
        String tree = scratchGit.run(root, "write-tree", "--missing-ok").strip();
        PrivateFiles.delete(scratch.resolve("index"));
        Set<String> dirty = Stream.concat(status.deleted().stream(), status.present().stream())
                .map(RepoPath::toString)
                .collect(toSet());
        return new Snapshot(
                status.head(), status.branch(), tree, nested, dirty, status.digest(), Commits.refs(git, root));
    }

    /** The paths whose content or mode differs. */
    public Set<String> changedFiles(Snapshot before, Snapshot after) {
        Set<String> changed = differing(before.tree(), after.tree());
        Stream.concat(before.nested().keySet().stream(), after.nested().keySet().stream())
                .filter(path -> !Objects.equals(
                        before.nested().get(path), after.nested().get(path)))
                .forEach(changed::add);
        return changed;
    }

    /** The paths in which the later snapshot differs from the commit that the earlier one stood on. */
    public Set<String> differingFromCommit(Snapshot earlier, Snapshot later) {
        Set<String> paths = differing(committed(earlier), later.tree());
        paths.addAll(later.nested().keySet());
        return paths;
    }

    /** The paths at which one of these commits took a change that was uncommitted in the snapshot, just as it was. */
    public Set<String> takenFrom(Snapshot snapshot, List<String> commits) {
        if (commits.isEmpty() || snapshot.dirty().isEmpty()) {
            return Set.of();
        }
        Set<Version> taken = versionsIn(commits);
        taken.retainAll(versions("", committed(snapshot), snapshot.tree()));
        return taken.stream().map(Version::path).collect(toCollection(TreeSet::new));
    }

    /** The uncommitted files that were not empty. */
    public Set<String> dirtyWithContent(Snapshot snapshot) {
        String empty = scratchGit.run(root, "hash-object", "--stdin").strip();
        return versions("", scratchGit.run(root, "mktree").strip(), snapshot.tree()).stream()
                .filter(version -> !version.blob().equals(empty))
                .map(Version::path)
                .filter(snapshot.dirty()::contains)
                .collect(toSet());
    }

    /** The paths that these commits change. */
    public Set<String> filesOf(List<String> commits) {
        return versionsIn(commits).stream().map(Version::path).collect(toSet());
    }

    private Set<Version> versionsIn(List<String> commits) {
        return commits.isEmpty()
                ? new HashSet<>()
                : versions(String.join("\n", commits) + "\n", "--stdin", "--root", "--no-commit-id");
    }

    private record Version(String path, String blob) {}

    /** What a difference leads to. Its entries come in pairs, ":mode mode blob blob status" and a path. */
    private Set<Version> versions(String input, String... what) {
        List<String> entries = Git.entries(scratchGit.feed(
                root,
                input,
                Stream.concat(Stream.of("diff-tree", "-r", "-z", "--no-renames"), Stream.of(what))
                        .toArray(String[]::new)));
        Set<Version> versions = new HashSet<>();
        for (int i = 0; i < entries.size(); i += 2) {
            versions.add(
                    new Version(Git.text(entries.get(i + 1)), entries.get(i).split(" ", -1)[3]));
        }
        return versions;
    }

    private String committed(Snapshot snapshot) {
        return snapshot.head().orElseGet(() -> scratchGit.run(root, "mktree").strip());
    }

    private Set<String> differing(String tree, String otherTree) {
        Set<String> paths = new TreeSet<>();
        if (!tree.equals(otherTree)) {
            Git.entries(scratchGit.run(root, "diff-tree", "-r", "-z", "--name-only", "--no-renames", tree, otherTree))
                    .forEach(raw -> paths.add(Git.text(raw)));
        }
        return paths;
    }

    /** These keep an index of their own between snapshots, so that git reads one again only if it has changed. */
    private void addLarge(List<RepoPath> paths) {
        if (paths.isEmpty()) {
            return;
        }
        PrivateFiles.delete(scratch.resolve("large.lock"));
        Git index = scratchGit.with(
                Map.of("GIT_INDEX_FILE", scratch.resolve("large").toString()));
        if (!index.succeeds(root, "", "ls-files")) {
            PrivateFiles.delete(scratch.resolve("large"));
        }
        updateIndex(index, paths, "--add", "--remove", "--replace", "--info-only");
        Set<RepoPath> wanted = Set.copyOf(paths);
        String entries = Git.entries(index.run(root, "ls-files", "--stage", "-z")).stream()
                .filter(entry -> wanted.contains(new RepoPath(entry.split("\t", 2)[1])))
                .map(entry -> entry + "\0")
                .collect(Collectors.joining());
        scratchGit.feed(root, entries, "update-index", "-z", "--index-info");
    }

    private void updateIndex(Git index, List<RepoPath> paths, String... flags) {
        if (!paths.isEmpty()) {
            String[] arguments = Stream.of(Stream.of("update-index"), Stream.of(flags), Stream.of("-z", "--stdin"))
                    .flatMap(words -> words)
                    .toArray(String[]::new);
            index.feed(root, RepoPath.format(paths), arguments);
        }
    }

    private void copyIndex() {
        PrivateFiles.delete(scratch.resolve("index"));
        // The copy keeps its time, with which git compares each file's to catch edits within one clock tick.
        PrivateFiles.copy(folders.own().resolve("index"), scratch.resolve("index"));
    }
}
