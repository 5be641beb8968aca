package pct.executor.git;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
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
        StringBuilder files = new StringBuilder();
        for (String path : status.paths()) {
            Path file = root.resolve(path);
            if (Files.isDirectory(file, LinkOption.NOFOLLOW_LINKS) && Files.exists(file.resolve(".git"))) {
                Snapshot inner = new WorkTree(git, file, scratch.resolve(Ids.of(path))).snapshot();
                nested.put(root.relativize(file).toString(), inner.tree() + inner.head() + inner.nested());
            } else if (!Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS) || Files.isReadable(file)) {
                files.append(path).append('\0');
            }
        }
        copyIndex();
        if (!files.isEmpty()) {
            // --info-only hashes the files and stores none of them.
            scratchGit.feed(
                    root,
                    files.toString(),
                    "update-index",
                    "--add",
                    "--remove",
                    "--replace",
                    "--info-only",
                    "-z",
                    "--stdin");
        }
        String tree = scratchGit.run(root, "write-tree", "--missing-ok").strip();
        return new Snapshot(status.head(), tree, nested, Ids.of(status.text()));
    }

    /** The paths whose content or mode differs. */
    public Set<String> changedFiles(Snapshot before, Snapshot after) {
        Set<String> changed = new TreeSet<>();
        if (!before.tree().equals(after.tree())) {
            changed.addAll(Git.entries(scratchGit.run(
                    root, "diff-tree", "-r", "-z", "--name-only", "--no-renames", before.tree(), after.tree())));
        }
        Stream.concat(before.nested().keySet().stream(), after.nested().keySet().stream())
                .filter(path -> !Objects.equals(
                        before.nested().get(path), after.nested().get(path)))
                .forEach(changed::add);
        return changed;
    }

    /** Every ref and the commit that it names. */
    public List<String> refs() {
        return git.run(root, "for-each-ref", "--format=%(objectname) %(refname)")
                .lines()
                .toList();
    }

    /** The commits, oldest first, that HEAD has gained and that none of the earlier refs held. */
    public List<String> newCommits(Snapshot before, List<String> refsBefore, Snapshot after) {
        if (after.head().isEmpty() || after.head().equals(before.head())) {
            return List.of();
        }
        String range = Stream.concat(before.head().stream(), refsBefore.stream().map(ref -> ref.split(" ", 2)[0]))
                .map(old -> "^" + old + "\n")
                .collect(joining("", after.head().get() + "\n", ""));
        return git.feed(root, range, "rev-list", "--reverse", "--ignore-missing", "--stdin")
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
