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
    public void borrowFrom(CheckpointFolder copies) {
        Git.lend(copies.objects(), scratch.resolve("objects"));
    }

    public Snapshot snapshot() {
        GitStatus status = GitStatus.of(git, root);
        Map<String, String> nested = new TreeMap<>();
        List<String> files = new ArrayList<>();
        for (String raw : status.present()) {
            Path file = Git.file(root, raw);
            if (!Files.isDirectory(file, LinkOption.NOFOLLOW_LINKS)) {
                if (!Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS) || Files.isReadable(file)) {
                    files.add(raw);
                }
            } else if (Files.exists(file.resolve(".git"))) {
                Snapshot inner =
                        new WorkTree(git.withoutFiltersOf(file), file, scratch.resolve(Ids.of(raw))).snapshot();
                nested.put(root.relativize(file).toString(), inner.tree() + inner.head() + inner.nested());
            }
        }
        copyIndex();
        // First and by force, because a folder or a link may now stand where these were.
        updateIndex(status.deleted(), "--force-remove");
        // --info-only hashes the files and stores none of them.
        updateIndex(files, "--add", "--remove", "--replace", "--info-only");
        String tree = scratchGit.run(root, "write-tree", "--missing-ok").strip();
        PrivateFiles.delete(scratch.resolve("index"));
        Set<String> dirty = Stream.concat(status.deleted().stream(), status.present().stream())
                .map(Git::text)
                .collect(Collectors.toSet());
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

    private void updateIndex(List<String> rawPaths, String... flags) {
        if (!rawPaths.isEmpty()) {
            String[] arguments = Stream.of(Stream.of("update-index"), Stream.of(flags), Stream.of("-z", "--stdin"))
                    .flatMap(words -> words)
                    .toArray(String[]::new);
            scratchGit.feed(root, String.join("\0", rawPaths) + "\0", arguments);
        }
    }

    private void copyIndex() {
        PrivateFiles.delete(scratch.resolve("index"));
        // The copy keeps its time, with which git compares each file's to catch edits within one clock tick.
        PrivateFiles.copy(folders.own().resolve("index"), scratch.resolve("index"));
    }
}
