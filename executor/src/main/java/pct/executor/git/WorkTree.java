package pct.executor.git;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pct.executor.store.Ids;
import pct.executor.store.PrivateFiles;
import pct.rules.error.PctException;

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
        Path objects = scratch.resolve("objects");
        PrivateFiles.write(
                PrivateFiles.folder(objects.resolve("info")).resolve("alternates"),
                folders.common().resolve("objects") + "\n");
        this.scratchGit = git.with(Map.of(
                "GIT_INDEX_FILE", scratch.resolve("index").toString(), "GIT_OBJECT_DIRECTORY", objects.toString()));
    }

    public Snapshot snapshot() {
        Status status = Status.of(git, root);
        Map<String, String> nested = new TreeMap<>();
        List<String> files = new ArrayList<>();
        for (String raw : status.present()) {
            Path file = root.resolve(Git.text(raw));
            if (!Files.isDirectory(file, LinkOption.NOFOLLOW_LINKS)) {
                if (!Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS) || Files.isReadable(file)) {
                    files.add(raw);
                }
            } else if (Files.exists(file.resolve(".git"))) {
                Snapshot inner = new WorkTree(git, file, scratch.resolve(Ids.of(raw))).snapshot();
                nested.put(root.relativize(file).toString(), inner.tree() + inner.head() + inner.nested());
            }
        }
        copyIndex();
        // First and by force, because a folder or a link may now stand where these were.
        updateIndex(status.deleted(), "--force-remove");
        // --info-only hashes the files and stores none of them.
        updateIndex(files, "--add", "--remove", "--replace", "--info-only");
        String tree = scratchGit.run(root, "write-tree", "--missing-ok").strip();
        Set<String> dirty = Stream.concat(status.deleted().stream(), status.present().stream())
                .map(Git::text)
                .collect(Collectors.toSet());
        return new Snapshot(status.head(), tree, nested, dirty, Ids.of(status.text()));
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
        Set<String> paths = differing(
                earlier.head().orElseGet(() -> scratchGit.run(root, "mktree").strip()), later.tree());
        paths.addAll(later.nested().keySet());
        return paths;
    }

    /** Every ref and the commit that it names. */
    public List<String> refs() {
        return git.run(root, "for-each-ref", "--format=%(objectname) %(refname)")
                .lines()
                .toList();
    }

    /** The commits, oldest first, that HEAD and the branches have gained and that none of the earlier refs held. */
    public List<String> newCommits(Snapshot before, List<String> refsBefore, Snapshot after) {

        String range = Stream.concat(before.head().stream(), refsBefore.stream().map(ref -> ref.split(" ", 2)[0]))
                .map(old -> "^" + old + "\n")
                .collect(joining("", after.head().map(head -> head + "\n").orElse(""), ""));
        return git.feed(root, range, "rev-list", "--reverse", "--ignore-missing", "--branches", "--stdin")
                .lines()
                .toList();
    }

    /** Whether a remote-tracking branch, the named one if any, holds the snapshot's commit. */
    public boolean isPushed(Snapshot snapshot, Optional<String> branch) {
        String refs = branch.map(name -> "refs/remotes/*/" + name).orElse("refs/remotes");
        return snapshot.head()
                .filter(head -> !git.run(root, "for-each-ref", "--count=1", "--contains", head, refs)
                        .isEmpty())
                .isPresent();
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
        Path index = folders.own().resolve("index");
        Path copy = scratch.resolve("index");
        try {
            Files.deleteIfExists(copy);
            if (Files.exists(index)) {
                // git compares each file's time with the index's own to catch edits within one clock tick.
                Files.copy(index, copy, StandardCopyOption.COPY_ATTRIBUTES);
            }
        } catch (IOException e) {
            throw PctException.cannot("copy", index, e);
        }
    }
}
