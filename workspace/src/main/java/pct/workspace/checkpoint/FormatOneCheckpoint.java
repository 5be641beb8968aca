package pct.workspace.checkpoint;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import pct.workspace.apply.ContentStore;
import pct.workspace.apply.StoredFile;
import pct.workspace.git.GitFolders;
import pct.workspace.git.RepoPath;

/**
 * A checkpoint as journals of format 1 hold it. Its folder has plain copies in {@code files} and {@code git}, and a pack
 * in {@code objects}. Paths have one character for each byte.
 *
 * @param files the copy of each is named by its position in this list
 */
public record FormatOneCheckpoint(
        Optional<String> head,
        Optional<String> branch,
        List<Saved> files,
        List<String> deleted,
        List<String> ignored,
        List<String> unsaved,
        List<String> objects) {
    /** No content has this digest, so restoring it fails as it does for any damaged copy. */
    private static final StoredFile LOST = new StoredFile("0".repeat(64), Optional.of("rw-------"));

    /** {@code permissions} are written as {@code rw-r--r--}. */
    public record Saved(String path, String permissions) {}

    /**
     * The same in today's format. Its folder stays as it is.
     *
     * @param otherBranches those to create if they are missing
     * @param hadContent tells an emptied copy from that of an empty file, since this format has no digests
     */
    public Checkpoint migrate(
            Checkpoints project, Path folder, Map<String, String> otherBranches, Predicate<RepoPath> hadContent) {
        ContentStore contents = project.contents();
        Map<RepoPath, Optional<StoredFile>> states = new HashMap<>();
        deleted.forEach(raw -> states.put(RepoPath.listed(raw), Optional.empty()));
        for (int i = 0; i < files.size(); i++) {
            Saved file = files.get(i);
            Path copy = folder.resolve("files").resolve(Integer.toString(i));
            StoredFile state = contents.save(copy)
                    .filter(saved -> saved.permissions().isEmpty()
                            || copy.toFile().length() > 0
                            || !hadContent.test(RepoPath.listed(file.path())))
                    .map(saved ->
                            new StoredFile(saved.digest(), saved.permissions().map(any -> file.permissions())))
                    .orElse(LOST);
            states.put(RepoPath.listed(file.path()), Optional.of(state));
        }
        Map<String, String> branches = new TreeMap<>(otherBranches);
        branch.ifPresent(name -> branches.compute(name, (key, old) -> head.orElse(null)));
        Path gitState = folder.resolve("git");
        RepositoryState state = new RepositoryState(
                RepoPath.ROOT,
                GitFolders.of(project.root()).own(),
                new RepositoryState.Head(branch, head),
                branches,
                Map.of(),
                List.of(),
                Indexes.save(gitState.resolve("index"), contents)
                        .or(() -> Optional.of(new RepositoryState.Index(LOST, Instant.EPOCH))
                                .filter(any -> !Files.isDirectory(gitState))),
                Repository.saveOperation(gitState, contents));
        return new Checkpoint(
                FileList.save(states, contents, folder),
                ignored.stream().map(RepoPath::listed).toList(),
                Stream.concat(ignored.stream(), unsaved.stream())
                        .map(RepoPath::listed)
                        .toList(),
                List.of(new SavedRepository(state, folder.resolve("objects"), objects, Map.of())),
                true);
    }

    /** The large files and inner repositories that it left out. */
    public List<RepoPath> leftOut() {
        return unsaved.stream().map(RepoPath::listed).toList();
    }
}
