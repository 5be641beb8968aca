package pct.workspace.checkpoint;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import pct.system.state.PrivateFiles;
import pct.workspace.apply.CheckoutUpdate.FileUpdate;
import pct.workspace.apply.ContentStore;
import pct.workspace.apply.StoredFile;
import pct.workspace.change.FileTree;
import pct.workspace.change.ObjectStore;
import pct.workspace.checkpoint.Difference.ChangedFile;
import pct.workspace.git.Git;
import pct.workspace.git.LocalFiles;
import pct.workspace.git.RepoPath;

/** Gives the files of a checkpoint: from their copies, or else from the commit. */
public final class CheckpointReader {
    private static final long MAX_TEXT_BYTES = 2L << 20;

    private final Git git;
    private final Path root;
    private final ContentStore contents;
    private final Checkpoint checkpoint;
    private final Map<RepoPath, Optional<StoredFile>> listed;

    public CheckpointReader(Checkpoints project, Checkpoint checkpoint) {
        this.git = project.git();
        this.root = project.root();
        this.contents = project.contents();
        this.checkpoint = checkpoint;
        this.listed = FileList.read(checkpoint.files(), contents);
    }

    /** A file's text at the checkpoint. One over 2 MB reads as empty. */
    public Optional<String> text(RepoPath path) {
        Optional<StoredFile> saved = listed.getOrDefault(path, Optional.empty());
        if (listed.containsKey(path)) {
            return saved.map(contents::copyOf).flatMap(CheckpointReader::textOf);
        }
        SavedRepository owner = ownerOf(path);
        // Asked for one that the commit lacks, git answers with one line and no content.
        return owner.state()
                .head()
                .commit()
                .filter(head -> !path.raw().contains("\n"))
                .flatMap(head -> Repository.of(git, root, owner.state())
                        .map(repository -> owner.readableIn(repository)
                                .feed(
                                        repository.workTree(),
                                        head + ":"
                                                + path.below(repository.folder())
                                                        .raw() + "\n",
                                        "cat-file",
                                        "--batch")
                                .split("\n", 2)))
                .filter(answer -> answer[0].matches("\\w+ blob \\d+"))
                .map(answer -> answer[1].length() - 1 > MAX_TEXT_BYTES
                        ? ""
                        : Git.text(answer[1].substring(0, answer[1].length() - 1)));
    }

    /** Makes these files of another folder as they were at the checkpoint. */
    public void writeInto(Path folder, Collection<RepoPath> paths, Path scratch) {
        List<ChangedFile> files = paths.stream()
                .filter(path -> !LocalFiles.isFolder(path.in(folder)))
                .map(path -> new ChangedFile(path, ContentStore.describe(path.in(folder)), Difference.Kind.NOT_IGNORED))
                .toList();
        for (FileUpdate update : reversing(files, scratch)) {
            Path file = LocalFiles.clearWay(folder, update.path());
            update.after().ifPresent(stored -> contents.restore(stored, file));
        }
    }

    /** Whether the checkpoint has a copy of a file. */
    public boolean hasCopyOf(RepoPath path) {
        return listed.getOrDefault(path, Optional.empty()).isPresent();
    }

    /** A file's text as it is now. */
    public Optional<String> textNow(RepoPath path) {
        return textOf(path.in(root));
    }

    /** What takes these files back to the checkpoint. It leaves out those that only a lost repository knew. */
    List<FileUpdate> reversing(List<ChangedFile> files, Path scratch) {
        List<FileUpdate> updates = new ArrayList<>();
        Map<RepoPath, List<ChangedFile>> committed = new HashMap<>();
        for (ChangedFile file : files) {
            if (listed.containsKey(file.path())) {
                updates.add(
                        new FileUpdate(file.path(), file.state(), listed.getOrDefault(file.path(), Optional.empty())));
            } else {
                committed
                        .computeIfAbsent(ownerOf(file.path()).state().folder(), any -> new ArrayList<>())
                        .add(file);
            }
        }
        for (SavedRepository saved : checkpoint.repositories()) {
            List<ChangedFile> own = committed.getOrDefault(saved.state().folder(), List.of());
            if (!own.isEmpty()) {
                Repository.of(git, root, saved.state())
                        .ifPresent(repository -> updates.addAll(fromCommit(own, saved, repository, scratch)));
            }
        }
        updates.removeIf(update -> update.before().equals(update.after()));
        return updates;
    }

    private List<FileUpdate> fromCommit(
            List<ChangedFile> files, SavedRepository saved, Repository repository, Path scratch) {
        Path staged = PrivateFiles.folder(scratch).resolve("committed");
        LocalFiles.remove(staged);
        List<RepoPath> paths = files.stream()
                .map(file -> file.path().below(repository.folder()))
                .toList();
        saved.state()
                .head()
                .commit()
                .ifPresent(
                        commit -> checkOut(saved.readableIn(repository), repository.workTree(), commit, paths, staged));
        Set<RepoPath> present = Set.copyOf(LocalFiles.filesAmong(staged, paths));
        return files.stream()
                .map(file -> new FileUpdate(
                        file.path(),
                        file.state(),
                        Optional.of(file.path().below(repository.folder()))
                                .filter(present::contains)
                                .flatMap(path -> contents.save(path.in(staged)))
                                .map(old ->
                                        file.state().map(old::withPermissionsOf).orElse(old))))
                .toList();
    }

    /** Writes those of the paths that a commit has into a folder, through the repository's filters. */
    private static void checkOut(Git git, Path workTree, String commit, List<RepoPath> paths, Path into) {
        Path file = into.resolveSibling("commit-index");
        LocalFiles.remove(file);
        Git index = git.setting(List.of("core.sparseCheckout=false", "index.sparse=false"))
                .with(Map.of("GIT_INDEX_FILE", file.toString()));
        index.run(workTree, "read-tree", commit);
        FileTree tree = ObjectStore.listIndex(index, workTree);
        List<RepoPath> wanted = paths.stream()
                .filter(path ->
                        tree.get(path).filter(version -> !version.isSubmodule()).isPresent())
                .toList();
        index.feed(workTree, RepoPath.format(wanted), "checkout-index", "--prefix=" + into + "/", "-z", "--stdin");
    }

    /** The innermost repository that holds a path. */
    private SavedRepository ownerOf(RepoPath path) {
        return checkpoint.repositories().stream()
                .filter(saved -> path.isInside(saved.state().folder()))
                .max(Comparator.comparingInt(
                        saved -> saved.state().folder().raw().length()))
                .orElseThrow();
    }

    private static Optional<String> textOf(Path file) {
        if (!Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS) || !Files.isReadable(file)) {
            return Optional.empty();
        }
        return file.toFile().length() > MAX_TEXT_BYTES ? Optional.of("") : PrivateFiles.read(file);
    }
}
