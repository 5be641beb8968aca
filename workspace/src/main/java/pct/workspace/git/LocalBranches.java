package pct.workspace.git;

import java.nio.file.Path;
import java.util.Collection;
import java.util.Optional;
import java.util.stream.Stream;

/** Questions about the branches of one repository. */
public record LocalBranches(Git git, Path root) {
    /** The work tree that has a branch checked out, if any has. */
    public Optional<String> workTreeOf(String branch) {
        return Stream.of(Git.text(git.run(root, "worktree", "list", "--porcelain"))
                        .split("\n\n"))
                .map(entry -> entry.lines().toList())
                .filter(lines -> lines.contains("branch refs/heads/" + branch))
                .map(lines -> lines.get(0).substring("worktree ".length()))
                .findFirst();
    }

    /** Whether a new branch can have this name. Of {@code a} and {@code a/b}, git allows only one. */
    public boolean canCreate(String name, Collection<String> existing) {
        return !name.startsWith("-")
                && !name.equals("HEAD")
                && existing.stream()
                        .noneMatch(other -> (other + "/").startsWith(name + "/") || name.startsWith(other + "/"))
                && git.succeeds(root, "", "check-ref-format", "refs/heads/" + name);
    }
}
