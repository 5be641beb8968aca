package pct.workspace.git;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pct.rules.error.FileAction;
import pct.rules.message.Message;
import pct.system.state.Ids;
import pct.system.state.PrivateFiles;

/**
 * Puts a work tree back to a checkpoint. It deletes only what a second checkpoint, of the present, can bring back.
 * Anything else that stands in the way is renamed.
 */
public final class Restorer {
    private static final String SUBMODULE = "160000";
    private static final String REASON = "pct undo";

    private final CheckpointFolder copies;
    private final Checkpoint target;
    private final Git git;
    private final Path root;
    private final GitFolders folders;
    private final List<Path> renamed = new ArrayList<>();

    public Restorer(CheckpointFolder copies, Checkpoint target) {
        this.copies = copies;
        this.target = target;
        this.git = copies.git();
        this.root = copies.root();
        this.folders = GitFolders.of(root);
    }

    /** Why it cannot be done now, with the remedy. */
    public Optional<Message> obstacle() {
        Path lock = folders.own().resolve("index.lock");
        if (Files.exists(lock)) {
            return Optional.of(Message.of("git.indexLocked", lock));
        }
        boolean whole = Files.isDirectory(copies.gitState())
                && IntStream.range(0, target.files().size()).allMatch(i -> exists(copies.copyOf(i)));
        return whole ? Optional.empty() : Optional.of(Message.of("git.savedFilesMissing", copies.folder()));
    }

    /** Returns the new names of what stood in the way. */
    public List<Path> restore(Checkpoint present) {
        try {
            restoreObjects();
            restoreFiles(present);
            restoreGitState();
            restoreHead();
            return List.copyOf(renamed);
        } catch (IOException e) {
            throw FileAction.RESTORE.failure(root, e);
        }
    }

    /** Creates a branch that does not exist. */
    public void revive(String branch, String commit) {
        git.run(root, "update-ref", "-m", REASON, "refs/heads/" + branch, commit, "");
    }

    private void restoreObjects() throws IOException {
        if (target.objects().isEmpty()
                || git.succeeds(
                        root,
                        Commits.range(target.objects(), List.of()),
                        "rev-list",
                        "--objects",
                        "--quiet",
                        "--stdin",
                        "--not",
                        "--remotes")) {
            return;
        }
        // A pack counts from the moment that its index is there, so that goes last.
        List<Path> files = new ArrayList<>(PrivateFiles.list(copies.packs()));
        Collections.reverse(files);
        Path packs = Files.createDirectories(folders.common().resolve("objects/pack"));
        for (Path file : files) {
            Files.copy(file, packs.resolve(file.getFileName()), StandardCopyOption.REPLACE_EXISTING);
        }
    }

    private void restoreFiles(Checkpoint present) throws IOException {
        Map<String, String> now = filesOf(present);
        Map<String, String> then = filesOf(target);
        Set<String> dirtyNow = present.dirty();
        Set<String> dirtyThen = target.dirty();
        Set<String> notOurs = Stream.concat(target.ignored().stream(), target.unsaved().stream())
                .collect(toSet());
        Predicate<String> differs = path ->
                dirtyNow.contains(path) || dirtyThen.contains(path) || !Objects.equals(now.get(path), then.get(path));

        Set<String> recoverable = new HashSet<>(now.keySet());
        present.deleted().forEach(recoverable::remove);
        present.unsaved().forEach(recoverable::remove);
        recoverable.addAll(present.savedPaths());
        // What is as it was stays untouched, for editors and build tools, and because there may be very much of it.
        for (int i = 0; i < target.files().size(); i++) {
            if (isIntact(copies.copyOf(i), Git.file(root, target.files().get(i).path()))) {
                recoverable.remove(target.files().get(i).path());
            }
        }
        for (String path : recoverable) {
            if (differs.test(path) && !isUnder(notOurs, path)) {
                remove(Git.file(root, path));
            }
        }
        checkOut(then.keySet().stream()
                .filter(path -> differs.test(path) && !dirtyThen.contains(path) && !notOurs.contains(path))
                .toList());
        for (int i = 0; i < target.files().size(); i++) {
            copyBack(copies.copyOf(i), target.files().get(i));
        }
    }

    private void checkOut(List<String> paths) throws IOException {
        if (paths.isEmpty()) {
            return;
        }
        for (String path : paths) {
            clearWayFor(Git.file(root, path));
        }
        Path index = copies.folder().resolve("scratch-index");
        Git scratch = git.with(Map.of("GIT_INDEX_FILE", index.toString()));
        scratch.run(root, "read-tree", target.head().orElseThrow());
        scratch.feed(root, String.join("\0", paths) + "\0", "checkout-index", "-z", "--stdin");
        PrivateFiles.delete(index);
    }

    private void copyBack(Path copy, Checkpoint.Saved saved) throws IOException {
        Path file = Git.file(root, saved.path());
        if (!isIntact(copy, file)) {
            clearWayFor(file);
            Files.createDirectories(file.getParent());
            Files.copy(copy, file, LinkOption.NOFOLLOW_LINKS);
        }
        if (!Files.isSymbolicLink(copy)) {
            Files.setPosixFilePermissions(file, PosixFilePermissions.fromString(saved.permissions()));
        }
    }

    private static boolean isIntact(Path copy, Path file) throws IOException {
        return !Files.isSymbolicLink(copy)
                && Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)
                && Files.isReadable(file)
                && file.toRealPath().equals(file)
                && Files.mismatch(copy, file) < 0;
    }

    private void restoreGitState() throws IOException {
        for (String name : CheckpointFolder.GIT_STATE) {
            Path saved = copies.gitState().resolve(name);
            Path live = folders.own().resolve(name);
            Path draft = live.resolveSibling(name + ".lock");
            PrivateFiles.copy(saved, draft);
            if (!Files.isRegularFile(saved)) {
                PrivateFiles.delete(live);
            } else {
                Files.setPosixFilePermissions(
                        draft, Files.getPosixFilePermissions(folders.own().resolve("HEAD")));
            }
            if (exists(saved)) {
                Files.move(draft, live, StandardCopyOption.ATOMIC_MOVE);
            }
        }
    }

    private void restoreHead() {
        if (target.branch().isEmpty()) {
            git.run(
                    root,
                    "update-ref",
                    "--no-deref",
                    "-m",
                    REASON,
                    "HEAD",
                    target.head().orElseThrow());
            return;
        }
        String ref = "refs/heads/" + target.branch().get();
        target.head()
                .ifPresentOrElse(
                        head -> git.run(root, "update-ref", "-m", REASON, ref, head),
                        () -> git.run(root, "update-ref", "-d", ref));
        git.run(root, "symbolic-ref", "-m", REASON, "HEAD", ref);
    }

    /** The mode and content of each file of a checkpoint's commit, by path. */
    private Map<String, String> filesOf(Checkpoint checkpoint) {
        return checkpoint.head().stream()
                .flatMap(head -> Git.entries(git.run(root, "ls-tree", "-r", "-z", head)).stream())
                .filter(entry -> !entry.startsWith(SUBMODULE))
                .map(entry -> entry.split("\t", 2))
                .collect(toMap(parts -> parts[1], parts -> parts[0]));
    }

    private static boolean isUnder(Set<String> paths, String path) {
        for (int slash = path.indexOf('/'); slash >= 0; slash = path.indexOf('/', slash + 1)) {
            if (paths.contains(path.substring(0, slash + 1))) {
                return true;
            }
        }
        return paths.contains(path);
    }

    /** With the folders that this leaves empty. */
    private void remove(Path file) throws IOException {
        Files.deleteIfExists(file);
        try {
            for (Path folder = file.getParent(); folder != null && !folder.equals(root); folder = folder.getParent()) {
                Files.deleteIfExists(folder);
            }
        } catch (DirectoryNotEmptyException inUse) {
            // So are its parents.
        }
    }

    /** Leaves nothing at a file's place, and only real folders above it. */
    private void clearWayFor(Path file) throws IOException {
        Path at = root;
        for (Path name : root.relativize(file)) {
            at = at.resolve(name);
            if (exists(at) && (at.equals(file) || !Files.isDirectory(at, LinkOption.NOFOLLOW_LINKS))) {
                renamed.add(Files.move(
                        at, at.resolveSibling(name + ".pct-" + Ids.random().substring(0, 4))));
            }
        }
    }

    private static boolean exists(Path path) {
        return Files.exists(path, LinkOption.NOFOLLOW_LINKS);
    }
}
