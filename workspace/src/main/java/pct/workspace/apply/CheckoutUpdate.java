package pct.workspace.apply;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import pct.workspace.change.Change;
import pct.workspace.git.RepoPath;

/** All that a delivery or an undo changes in a project, with each state before and after. */
public record CheckoutUpdate(List<FileUpdate> files, List<GitUpdate> repositories) {
    public static final CheckoutUpdate NONE = new CheckoutUpdate(List.of(), List.of());

    /** A state is absent where there is no file. */
    public record FileUpdate(RepoPath path, Optional<StoredFile> before, Optional<StoredFile> after) {}

    /** A ref, or {@code HEAD} for a detached one. An id is absent where there is no such ref. */
    public record RefUpdate(String name, Optional<String> before, Optional<String> after) {}

    /**
     * The refs and the index of the project's repository or of a submodule.
     *
     * @param packs a folder with the objects that these need
     */
    public record GitUpdate(RepoPath folder, List<RefUpdate> refs, Change index, Path packs) {
        GitUpdate reversed() {
            return new GitUpdate(
                    folder,
                    refs.stream()
                            .map(ref -> new RefUpdate(ref.name(), ref.after(), ref.before()))
                            .toList(),
                    index.reversed(),
                    packs);
        }
    }

    public boolean isEmpty() {
        return files.isEmpty()
                && repositories.stream()
                        .allMatch(repository -> repository.refs().isEmpty());
    }

    public CheckoutUpdate reversed() {
        return new CheckoutUpdate(
                files.stream()
                        .map(file -> new FileUpdate(file.path(), file.after(), file.before()))
                        .toList(),
                repositories.stream().map(GitUpdate::reversed).toList());
    }
}
