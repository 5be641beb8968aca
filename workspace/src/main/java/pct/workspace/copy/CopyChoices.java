package pct.workspace.copy;

import static java.util.stream.Collectors.toSet;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Set;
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

    /** The user's own instructions for an agent, which it would read in the checkout. */
    private static final String LOCAL_INSTRUCTIONS = "*.local.md";

    FolderMirror.Choices with(LongConsumer makeRoom) {
        Path state = LocalFiles.realPath(home.root());
        Set<RepoPath> own = state.startsWith(root) ? Set.of(RepoPath.relative(root, state)) : Set.of();
        boolean narrows = Files.isRegularFile(root.resolve(INCLUDE));
        Set<RepoPath> narrowed = narrows ? ignored() : Set.of();
        Set<RepoPath> included = narrows ? included() : Set.of();
        Set<RepoPath> above =
                included.stream().flatMap(path -> path.parent().upwards()).collect(toSet());
        return new FolderMirror.Choices(
                path -> !path.isWithin(own)
                        && (!path.isWithin(narrowed) || above.contains(path) || path.isWithin(included)),
                narrows ? Ids.of(LocalFiles.readRaw(root.resolve(INCLUDE))) : "all",
                this::ignoredAmong,
                makeRoom,
                narrowed,
                this::isLinkedDependencies);
    }

    private Set<RepoPath> included() {
        return Set.copyOf(RepoPath.parse(git.run(
                root,
                "ls-files",
                "-z",
                "--others",
                "--ignored",
                "--exclude-from=" + INCLUDE,
                "--exclude=" + LOCAL_INSTRUCTIONS)));
    }

    /** Through such a link an install would change the user's packages, and Node would find the checkout's code. */
    private boolean isLinkedDependencies(RepoPath link) {
        if (!link.name().equals("node_modules")) {
            return false;
        }
        Path real = LocalFiles.realPath(link.in(root));
        return (real.equals(link.in(root)) || !real.startsWith(root))
                && !root.startsWith(real)
                && !LocalFiles.realPath(home.root()).startsWith(real)
                && !git.tracks(root, link.toString());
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
