package pct.executor.isolated;

import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.toCollection;

import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import pct.workspace.change.Change;
import pct.workspace.copy.Baseline;
import pct.workspace.git.RepoPath;
import pct.workspace.work.GitWork;
import pct.workspace.work.TaskWork;

/**
 * How a pass found its workspace.
 *
 * @param seed the undelivered work that it was given to go on from
 * @param carried the commits of that work which its repository does not hold
 * @param included uncommitted work that belongs in the task's commit
 * @param editedSince the files of such work in which the user has changed the same lines since
 * @param conflicts the files whose earlier change no longer fits, and is left out
 */
record WorkspaceStart(
        Destination destination,
        Baseline baseline,
        TaskWork seed,
        GitWork carried,
        Change included,
        List<RepoPath> editedSince,
        List<RepoPath> conflicts) {
    /** The user's uncommitted files that the agent sees, and that no commit may take along. */
    SortedSet<String> usersFiles() {
        return baseline.usersWork().files().stream()
                .filter(not(Set.copyOf(included.files())::contains))
                .map(file -> file.path().toString())
                .collect(toCollection(TreeSet::new));
    }

    WorkspaceStart leavingOut(Collection<RepoPath> paths) {
        return new WorkspaceStart(destination, baseline, seed, carried, included, editedSince, List.copyOf(paths));
    }
}
