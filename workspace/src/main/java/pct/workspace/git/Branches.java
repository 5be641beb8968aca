package pct.workspace.git;

import java.nio.file.Path;
import java.util.Collection;
import java.util.Optional;

/** Questions about the branches of one repository. */
public record Branches(Git git, Path root) {
    /** The work tree that has a branch checked out, if any has. */
    public Optional<String> workTreeOf(String branch) {
        return git.answer(root, "for-each-ref", "--format=%(refname) %(worktreepath)", "refs/heads/" + branch).stream()
                .flatMap(String::lines)
                .map(line -> line.split(" ", 2))
                .filter(parts -> parts.length == 2 && parts[0].equals("refs/heads/" + branch) && !parts[1].isEmpty())
                .map(parts -> parts[1])
                .findFirst();
    }

    /** Whether a new branch can have this name. Of {@code a} and {@code a/b}, git allows only one. */
    public boolean canCreate(String name, Collection<String> existing) {
        return !name.startsWith("-") && !name.equals("HEAD")
                && existing.stream().noneMatch(other -> (other + "/").startsWith(name + "/") || name.startsWith(other + "/"))
                && git.succeeds(root, "", "check-ref-format", "refs/heads/" + name);
    }

    public boolean isRemote(String name) {
        return Git.text(git.run(root, "remote")).lines().anyMatch(name::equals);
    }
}
