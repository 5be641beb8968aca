package pct.workspace.copy;

import static java.util.stream.Collectors.toSet;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.LongConsumer;
import pct.system.state.Ids;
import pct.system.state.StateHome;
import pct.workspace.git.Git;
import pct.workspace.git.GitStatus;
import pct.workspace.git.LocalFiles;
import pct.workspace.git.RepoPath;
import pct.workspace.mirror.FolderMirror;

/** Decides which of a checkout's files a workspace gets, and in which the checkout's path is replaced. */
record CopyChoices(Git git, Path root, StateHome home) {
    private static final String INCLUDE = ".worktreeinclude";

    FolderMirror.Choices with(LongConsumer makeRoom) {
        Set<RepoPath> own = home.root().startsWith(root) ? Set.of(RepoPath.relative(root, home.root())) : Set.of();
        if (!Files.isRegularFile(root.resolve(INCLUDE))) {
            return new FolderMirror.Choices(path -> !path.isWithin(own), "all", this::ignoredAmong, makeRoom);
        }
        Set<RepoPath> ignored = ignored();
        List<RepoPath> included =
                RepoPath.parse(git.run(root, "ls-files", "-z", "--others", "--ignored", "--exclude-from=" + INCLUDE));
        Set<RepoPath> needed = included.stream().flatMap(RepoPath::upwards).collect(toSet());
        return new FolderMirror.Choices(
                path -> !path.isWithin(own) && (!path.isWithin(ignored) || needed.contains(path)),
                Ids.of(new TreeSet<>(ignored) + LocalFiles.readRaw(root.resolve(INCLUDE))),
                this::ignoredAmong,
                makeRoom);
    }

    /** Only those can be rewritten, because the others are the user's own text. */
    private Collection<RepoPath> ignoredAmong(Collection<RepoPath> paths) {
        Set<RepoPath> ignored = ignored();
        return paths.stream().filter(path -> path.isWithin(ignored)).toList();
    }

    private Set<RepoPath> ignored() {
        return Set.copyOf(GitStatus.of(git, root).ignored());
    }
}
