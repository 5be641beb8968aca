package pct.workspace.apply;

import static java.util.stream.Collectors.joining;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import pct.rules.error.ErrorKind;
import pct.rules.error.PctException;
import pct.system.state.PrivateFiles;
import pct.system.waiting.FolderWatch;
import pct.workspace.apply.CheckoutUpdate.FileUpdate;
import pct.workspace.apply.CheckoutUpdate.GitUpdate;
import pct.workspace.apply.CheckoutUpdate.RefUpdate;
import pct.workspace.git.Git;
import pct.workspace.git.GitFolders;
import pct.workspace.git.LocalFiles;

/** Applies an update: files, then indexes, then refs. Applying it again finishes what a crash has left half done. */
public record CheckoutWriter(Git git, Path root, ContentStore contents, Path scratch) {
    private static final Duration LOCK_WAIT = Duration.ofSeconds(3);

    /**
     * Returns false if the project has changed so that the update no longer fits. Whatever had been applied of it is then
     * taken back.
     *
     * @param reason for the reflog
     */
    public boolean apply(CheckoutUpdate update, String reason) {
        requireUnlocked(update);
        FilePlanner planner = new FilePlanner(git, root, contents, scratch);
        FilePlanner.Plan left = planner.adjust(update.files(), false);
        try {
            if (left.conflicts().isEmpty()
                    && update.repositories().stream().allMatch(this::fits)
                    && write(left.files())) {
                update.repositories().forEach(repository -> write(repository, reason));
                return true;
            }
        } catch (PctException failure) {
            takeBack(update, reason);
            if (update.repositories().stream().allMatch(this::fits)) {
                throw failure;
            }
            return false;
        }
        takeBack(update, reason);
        return false;
    }

    /** Whether an update that was begun has been finished. The user may have built on it since. */
    public boolean hasArrived(CheckoutUpdate update) {
        // The last repository's refs are the last thing to be written.
        Optional<GitUpdate> last = update.repositories().stream()
                .filter(repository -> !repository.refs().isEmpty())
                .reduce((earlier, later) -> later);
        if (last.isEmpty()) {
            FilePlanner.Plan left = new FilePlanner(git, root, contents, scratch).adjust(update.files(), false);
            return left.files().isEmpty() && left.conflicts().isEmpty();
        }
        RefUpdate ref = last.get().refs().get(0);
        return !valueOf(last.get(), ref).equals(ref.before())
                && git.succeeds(
                        last.get().folder().in(root),
                        "",
                        "merge-base",
                        "--is-ancestor",
                        ref.after().orElseThrow(),
                        ref.name());
    }

    /** What a ref names now. */
    private Optional<String> valueOf(GitUpdate repository, RefUpdate ref) {
        return git.answer(repository.folder().in(root), "rev-parse", "--quiet", "--verify", ref.name());
    }

    /** Fails if git is at work on an index that the update needs. */
    private void requireUnlocked(CheckoutUpdate update) {
        for (GitUpdate repository : update.repositories()) {
            Path own = GitFolders.of(repository.folder().in(root)).own();
            Path lock = own.resolve("index.lock");
            if (!repository.index().isEmpty() && !FolderWatch.await(own, LOCK_WAIT, () -> !Files.exists(lock))) {
                throw PctException.of(ErrorKind.REFUSED, "git.indexLocked", lock);
            }
        }
    }

    private boolean fits(GitUpdate repository) {
        return repository.refs().stream()
                .allMatch(ref -> List.of(ref.before(), ref.after()).contains(valueOf(repository, ref)));
    }

    /** Takes back whatever has been applied of an update, as far as that undoes nobody's later edit. */
    public void takeBack(CheckoutUpdate update, String reason) {
        FilePlanner planner = new FilePlanner(git, root, contents, scratch);
        CheckoutUpdate back = update.reversed();
        FilePlanner.Plan applied = planner.adjust(back.files(), false);
        write(applied.files().stream()
                .filter(file -> !applied.conflicts().contains(file.path()))
                .toList());
        back.files()
                .forEach(file ->
                        PrivateFiles.delete(ContentStore.draftOf(file.path().in(root))));
        // If someone else has moved the branch, the index is theirs too.
        back.repositories().stream().filter(this::fits).forEach(repository -> write(repository, reason));
    }

    /** Returns false at a file that has been edited just now. */
    private boolean write(List<FileUpdate> files) {
        for (FileUpdate file : files.stream()
                .sorted(Comparator.comparing(each -> each.after().isPresent()))
                .toList()) {
            Path path = file.path().in(root);
            BooleanSupplier isUnchanged = () -> FilePlanner.same(contents.look(path), file.before());
            if (!isUnchanged.getAsBoolean()) {
                return false;
            }
            // A folder here holds only empty ones by now.
            if (file.after().isEmpty() || LocalFiles.isFolder(path)) {
                LocalFiles.remove(path);
            }
            if (file.after().isEmpty()) {
                LocalFiles.removeEmptyFolders(root, file.path());
            } else if (!contents.restoreIf(file.after().get(), path, isUnchanged)) {
                return false;
            }
        }
        files.stream()
                .map(file -> file.path().parent().in(root))
                .distinct()
                .filter(LocalFiles::isFolder)
                .forEach(PrivateFiles::flush);
        return true;
    }

    private void write(GitUpdate repository, String reason) {
        Path folder = repository.folder().in(root);
        GitFolders.of(folder).addPacks(repository.packs());
        if (!repository.index().isEmpty()) {
            IndexEdit.apply(git, folder, repository.index());
            IndexEdit.refresh(git, folder);
        }
        String moves = repository.refs().stream()
                .filter(ref -> !valueOf(repository, ref).equals(ref.after()))
                .map(ref -> ref.after()
                                .map(id -> "update " + ref.name() + "\0" + id + "\0")
                                .orElse("delete " + ref.name() + "\0")
                        + ref.before()
                                .orElseGet(() ->
                                        "0".repeat(ref.after().orElseThrow().length())) + "\0")
                .collect(joining());
        if (!moves.isEmpty()) {
            git.feed(folder, Git.raw(moves), "update-ref", "-m", reason, "--no-deref", "-z", "--stdin");
        }
    }
}
