package pct.workspace.git;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import pct.rules.error.FileAction;
import pct.system.state.PrivateFiles;

/**
 * A folder outside a repository that holds what the repository's remotes do not: plain copies of the changed files and
 * of the index, and a pack of the unpushed commits and the staged contents. Saving writes nothing to the repository.
 */
public record CheckpointFolder(Git git, Path root, Path folder) {
    /** The index, and the files by which git knows that a merge, a rebase or the like is under way. */
    static final List<String> GIT_STATE = List.of(
            "index",
            "MERGE_HEAD",
            "MERGE_MSG",
            "MERGE_MODE",
            "CHERRY_PICK_HEAD",
            "REVERT_HEAD",
            "REBASE_HEAD",
            "rebase-merge",
            "rebase-apply",
            "sequencer");

    private static final long MAX_UNTRACKED_BYTES = 50L << 20;
    private static final long MAX_TEXT_BYTES = 2L << 20;

    public Checkpoint save() {
        PrivateFiles.delete(folder);
        PrivateFiles.folder(folder.resolve("files"));
        GitStatus status = GitStatus.of(git, root);
        Set<String> untracked = status.untracked();
        Set<String> present = new LinkedHashSet<>(status.present());
        List<String> deleted = new ArrayList<>(status.deleted());
        hiddenFromStatus()
                .forEach(path ->
                        (Files.exists(Git.file(root, path), LinkOption.NOFOLLOW_LINKS) ? present : deleted).add(path));

        List<Checkpoint.Saved> files = new ArrayList<>();
        List<String> unsaved = new ArrayList<>();
        for (String path : present) {
            permissionsIfWanted(Git.file(root, path), untracked.contains(path))
                    .ifPresentOrElse(
                            permissions -> {
                                PrivateFiles.copy(Git.file(root, path), copyOf(files.size()));
                                files.add(new Checkpoint.Saved(path, permissions));
                            },
                            () -> unsaved.add(path));
        }
        Path own = GitFolders.of(root).own();
        PrivateFiles.folder(gitState());
        GIT_STATE.forEach(
                name -> PrivateFiles.copy(own.resolve(name), gitState().resolve(name)));
        return new Checkpoint(status.head(), status.branch(), files, deleted, status.ignored(), unsaved, pack(status));
    }

    /** Whether each saved file still has its content. This sees the files that are hidden from a snapshot too. */
    public boolean matchesTheFiles(Checkpoint checkpoint) {
        for (int i = 0; i < checkpoint.files().size(); i++) {
            Path file = Git.file(root, checkpoint.files().get(i).path());
            try {
                if (!Files.isSymbolicLink(file)
                        && (!Files.isRegularFile(file) || Files.mismatch(file, copyOf(i)) >= 0)) {
                    return false;
                }
            } catch (IOException e) {
                throw FileAction.READ.failure(file, e);
            }
        }
        return true;
    }

    /** A file's text at the checkpoint. One over 2 MB reads as empty. */
    public Optional<String> text(Checkpoint checkpoint, String path) {
        String raw = Git.raw(path);
        for (int i = 0; i < checkpoint.files().size(); i++) {
            if (checkpoint.files().get(i).path().equals(raw)) {
                return textOf(copyOf(i));
            }
        }
        // Asked for one that the commit lacks, git answers with one line and no content.
        return checkpoint
                .head()
                .filter(head -> !checkpoint.deleted().contains(raw) && !raw.contains("\n"))
                .map(head -> git.writingObjectsTo(objects(), root)
                        .feed(root, head + ":" + raw + "\n", "cat-file", "--batch")
                        .split("\n", 2))
                .filter(answer -> answer[0].matches("\\w+ blob \\d+"))
                .map(answer -> answer[1].length() - 1 > MAX_TEXT_BYTES
                        ? ""
                        : Git.text(answer[1].substring(0, answer[1].length() - 1)));
    }

    /** The same for the file as it is now. */
    public Optional<String> textNow(String path) {
        return textOf(root.resolve(path));
    }

    Path copyOf(int file) {
        return folder.resolve("files").resolve(Integer.toString(file));
    }

    Path gitState() {
        return folder.resolve("git");
    }

    Path objects() {
        return folder.resolve("objects");
    }

    Path packs() {
        return objects().resolve("pack");
    }

    private static Optional<String> textOf(Path file) {
        if (!Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS) || !Files.isReadable(file)) {
            return Optional.empty();
        }
        return file.toFile().length() > MAX_TEXT_BYTES ? Optional.of("") : PrivateFiles.read(file);
    }

    /** Files marked assume-unchanged or skip-worktree, which is how people keep local edits out of sight. */
    private Stream<String> hiddenFromStatus() {
        return Git.entries(git.run(root, "ls-files", "-v", "-z")).stream()
                .filter(entry -> entry.startsWith("S") || Character.isLowerCase(entry.charAt(0)))
                .map(entry -> entry.substring(2));
    }

    private static Optional<String> permissionsIfWanted(Path file, boolean untracked) {
        try {
            PosixFileAttributes facts =
                    Files.readAttributes(file, PosixFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
            boolean wanted = facts.isSymbolicLink()
                    || (facts.isRegularFile()
                            && Files.isReadable(file)
                            && !(untracked && facts.size() > MAX_UNTRACKED_BYTES));
            return wanted ? Optional.of(PosixFilePermissions.toString(facts.permissions())) : Optional.empty();
        } catch (NoSuchFileException gone) {
            return Optional.empty();
        } catch (IOException e) {
            throw FileAction.READ.failure(file, e);
        }
    }

    private List<String> pack(GitStatus status) {
        List<String> wanted = new ArrayList<>(status.stagedBlobs());
        List<String> pushed = new ArrayList<>();
        status.head().ifPresent(wanted::add);
        Commits.refs(git, root).forEach((name, id) -> {
            if (name.startsWith("refs/remotes/")) {
                pushed.add(id);
            } else if (name.startsWith("refs/heads/")) {
                wanted.add(id);
            }
        });
        PrivateFiles.folder(packs());
        git.writingObjectsTo(objects(), root)
                .feed(
                        root,
                        Commits.range(wanted, pushed),
                        "pack-objects",
                        "-q",
                        "--revs",
                        "--non-empty",
                        "--window=0",
                        packs().resolve("pack").toString());
        return wanted;
    }
}
