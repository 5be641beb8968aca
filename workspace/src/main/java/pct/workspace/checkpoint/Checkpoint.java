package pct.workspace.checkpoint;

import java.nio.file.Path;
import java.util.List;
import pct.workspace.apply.StoredFile;
import pct.workspace.git.RepoPath;

/**
 * A project at one moment. A file that it does not list was as in its repository's commit.
 *
 * @param files a {@link FileList} of the changed, untracked, hidden and ignored files
 * @param ignored the files and folders that git ignored
 * @param unsaved the files and folders of which it knows nothing, such as dependencies
 * @param repositories the project's own, then its submodules and other inner repositories
 * @param partial whether it has format 1, which holds no ignored files, stashes or inner repositories
 */
public record Checkpoint(
        StoredFile files,
        List<RepoPath> ignored,
        List<RepoPath> unsaved,
        List<SavedRepository> repositories,
        boolean partial) {
    /** The folder with the saved objects of the project's own repository. */
    public Path objects() {
        return repositories.get(0).objects();
    }
}
