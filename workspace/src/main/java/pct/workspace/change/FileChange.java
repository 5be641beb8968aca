package pct.workspace.change;

import java.util.Optional;
import pct.workspace.git.RepoPath;

/** What happened to one file. A version is absent where there is no file. */
public record FileChange(RepoPath path, Optional<FileVersion> before, Optional<FileVersion> after) {
    public FileChange reversed() {
        return new FileChange(path, after, before);
    }
}
