package pct.executor.remote;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import pct.forge.Forges;
import pct.router.Intent;
import pct.router.Target;
import pct.router.Task;
import pct.router.TaskKind;
import pct.router.Wish;
import pct.rules.config.Environment;
import pct.rules.error.ErrorKind;
import pct.rules.error.PctException;
import pct.system.state.Lock;
import pct.system.state.PrivateFiles;
import pct.system.state.StateHome;
import pct.workspace.git.Git;
import pct.workspace.git.LocalFiles;
import pct.workspace.project.Project;

/** A clone that pct keeps in its state folder, for a task file's git URL. Nobody looks at its checkout. */
public record OwnClone(Path root, String url) {
    public static Optional<OwnClone> of(Task task) {
        return task.target() instanceof Target.Repository project
                ? project.url().map(url -> new OwnClone(project.root(), url))
                : Optional.empty();
    }

    /** Refuses what would plainly leave its work in the checkout. A task that builds on another may have that one's branch. */
    public void requireBranch(Task task, boolean inPlace) {
        Intent intent = task.intent();
        boolean mayHaveBranch = intent.mayUseOtherBranch()
                || intent.asks(Wish.PULL_REQUEST)
                || !task.replies().isEmpty()
                || !task.listing().needs().isEmpty();
        if (intent.kind() == TaskKind.GIT || (intent.kind().mayEdit() && (inPlace || !mayHaveBranch))) {
            throw needsBranch();
        }
    }

    public PctException needsBranch() {
        return PctException.of(ErrorKind.REFUSED, "pr.cloneNeedsBranch", url);
    }

    /** Clones it, or brings it up to date. */
    public void update(Environment environment, Forges forges) {
        Path folder = requireNonNull(root.getParent());
        try (Lock updating = Lock.take(lockOf(folder))) {
            if (Project.isRoot(root)) {
                RemoteAccess access = new RemoteAccess(environment, forges, root);
                access.run(url, "fetch", "--quiet", "--prune", "origin");
                // The default branch may have a new name.
                access.run(url, "remote", "set-head", "origin", "--auto");
                access.run(url, "checkout", "--quiet", "--force", "--detach", "origin/HEAD");
                access.run(url, "submodule", "--quiet", "update", "--init", "--recursive");
            } else {
                // A clone that was cut short must not count as one.
                Path draft = folder.resolve(".unfinished");
                LocalFiles.remove(draft);
                new RemoteAccess(environment, forges, folder)
                        .run(
                                url,
                                "clone",
                                "--quiet",
                                "--origin=origin",
                                "--recurse-submodules",
                                "--",
                                url,
                                draft.toString());
                new Git(environment).succeeds(draft, "", "checkout", "--quiet", "--detach");
                LocalFiles.move(draft, root);
            }
            lockOf(folder).toFile().setLastModified(System.currentTimeMillis());
        }
    }

    /** Removes the clones that have been idle since a time, unless one is in use or has a commit that no remote has. */
    public static void removeIdle(StateHome home, Instant before, Environment environment, Supplier<Set<Path>> inUse) {
        List<Path> idle = PrivateFiles.list(home.clones()).stream()
                .filter(folder ->
                        lockOf(folder).toFile().lastModified() <= before.toEpochMilli() && !Lock.isHeld(lockOf(folder)))
                .toList();
        Set<Path> used = idle.isEmpty() ? Set.of() : inUse.get();
        idle.stream()
                .filter(folder -> PrivateFiles.list(folder).stream()
                        .filter(Project::isRoot)
                        .allMatch(root -> !used.contains(root)
                                && new Git(environment)
                                        .answer(root, "rev-list", "-1", "--branches", "--not", "--remotes")
                                        .equals(Optional.of(""))))
                .forEach(LocalFiles::remove);
    }

    private static Path lockOf(Path folder) {
        return folder.resolve(".lock");
    }
}
